import { formatCount, GENERATED, pluralize, type SetupOptions } from 'myriad-arcade/engine'
import { type Control, currentOptions, type GameView, isShipped, type TilePicture } from 'myriad-arcade/ui'
import soundtrack from '../../../../assets/sounds/monster-maze.json' with { type: 'json' }
import { MAX_DEPTH, type MonsterMazeConfig } from '../config.ts'
import type { MonsterHud } from '../hud.ts'
import { SCENE_WORDS } from '../scenes.ts'
import { legendOf } from './legend.ts'
import { Overlay } from './overlay.tsx'
import { Panel } from './panel.tsx'
import { PICTURES } from './pictures.ts'
import { fromAbove, mapShown } from './preferences.ts'
import { MonsterMazeScene } from './scene.ts'
import { ENDING_DELAY_MS, isSkipped, type MonsterSession, type MonsterUpdate, makeMove } from './story.ts'
import { describe, livesLeft, SCENE_TITLES, warning } from './words.ts'

export const view: GameView<MonsterHud, MonsterMazeConfig> = {
  goal: ({ config }) =>
    config.hunter
      ? 'Find the door. Light draws the hunter: when you hear it, go dark and slip aside. A flare drives it off.'
      : 'Find the lit door. Ghosts carry you off; zombies take a life. They move when you do.',
  intro: { text: SCENE_WORDS.intro, picture: PICTURES.intro },
  Scene: MonsterMazeScene,
  controls: [
    { label: 'Turn left', keys: ['ArrowLeft', 'KeyA'], icon: 'turn-left', button: 'left', press: moving('left') },
    {
      label: 'Forward',
      keys: ['ArrowUp', 'KeyW'],
      icon: 'up',
      button: 'centre',
      press: moving('forward'),
      repeats: true,
    },
    { label: 'Turn right', keys: ['ArrowRight', 'KeyD'], icon: 'turn-right', button: 'right', press: moving('right') },
    { label: 'Lamp', keys: ['Space'], icon: 'lamp', press: moving('lamp'), when: hasHunter },
    { label: 'Wait', keys: ['ArrowDown', 'KeyS'], icon: 'wait', press: moving('wait'), when: hasHunter },
    { label: 'Flare', keys: ['KeyX'], icon: 'flare', press: moving('flare'), when: hasHunter },
    { label: 'Map', keys: ['c'], icon: 'map', button: 'none', press: mapShown.toggle },
    { label: 'Overhead or corridor', keys: ['v'], icon: 'swap', button: 'none', press: fromAbove.toggle },
  ],
  gestures: [['Swipe', 'up to step, or left or right to turn.', 'touch']],
  legend: legendOf,
  ...soundtrack,
  status: ({ frame: { hud }, config }) => [
    { label: 'Level', value: hud.level },
    { label: 'Lives', value: config.endless ? 'Endless' : hud.lives },
    { label: 'Moves', value: hud.moves },
    { label: 'Score', value: hud.score },
  ],
  message: warning,
  announce: describe,
  score: {
    label: 'Best run',
    better: 'higher',
    perLevel: false,
    of: ({ status, frame }) => (status === 'playing' ? undefined : frame.hud.score),
  },
  ending: (update) => ({ ...ending(update), delayMs: ENDING_DELAY_MS }),
  next: deeper,
  Panel,
  Overlay,
}

function hasHunter({ config }: MonsterUpdate): boolean {
  return config.hunter
}

function moving(line: string): Control<MonsterHud, MonsterMazeConfig>['press'] {
  return (session) => makeMove(session, line)
}

function ending(update: MonsterUpdate): { title: string; text: string; picture?: TilePicture } {
  const { level, moves, score } = update.frame.hud
  const isWon = update.status === 'won'
  const scene = isWon ? 'won' : 'gameOver'
  const outcome = isWon
    ? `Level ${level} took ${pluralize(moves, 'move')}. ${livesLeft(update)}`
    : `Game over, on level ${level}.`
  const result = `${outcome} Your run scored ${formatCount(score)}.`
  // Skipping the scene leaves the result, and the buttons that lead on.
  if (isSkipped(update)) return { title: SCENE_TITLES[scene], text: result }
  return { title: SCENE_TITLES[scene], text: `${SCENE_WORDS[scene]} ${result}`, picture: PICTURES[scene] }
}

/** Below the last shipped level lies a generated one, and below each of those another. */
function deeper(session: MonsterSession): SetupOptions | undefined {
  const { level, config, frame } = session.latest
  const hasBelow = level.name === GENERATED.name ? config.depth > 0 && config.depth < MAX_DEPTH : isShipped(session)
  if (!hasBelow) return undefined
  const deeperConfig = { ...currentOptions(session).config, depth: frame.hud.level + 1 }
  return { level: GENERATED.name, config: deeperConfig, seed: undefined }
}
