import soundtrack from '../../../../assets/sounds/maze.json' with { type: 'json' }
import { countOf } from '../../../engine/text/wording.ts'
import type { Update } from '../../../host/update.ts'
import type { GameView } from '../../../view-kit/game-view.ts'
import type { MazeConfig } from '../config.ts'
import type { MazeHud } from '../paint.ts'
import { MazeScene } from './scene.ts'

type MazeUpdate = Update<MazeHud, MazeConfig>

export const view: GameView<MazeHud, MazeConfig> = {
  goal: 'Reach any exit. Beware: ghosts drift through walls.',
  createScene: (session) => new MazeScene(session),
  controls: [
    { label: 'Left', keys: ['ArrowLeft', 'a'], icon: 'left', button: 'left', line: 'left', repeats: true },
    { label: 'Up', keys: ['ArrowUp', 'w'], icon: 'up', button: 'up', line: 'up', repeats: true },
    { label: 'Down', keys: ['ArrowDown', 's'], icon: 'down', button: 'down', line: 'down', repeats: true },
    { label: 'Right', keys: ['ArrowRight', 'd'], icon: 'right', button: 'right', line: 'right', repeats: true },
    {
      label: 'Wait',
      keys: [' ', '.'],
      icon: 'wait',
      button: 'centre',
      line: 'wait',
      repeats: true,
      when: ({ pace }) => pace === undefined,
    },
    {
      label: 'Next clone',
      keys: ['c', 'e'],
      icon: 'swap',
      button: 'action',
      line: 'next',
      when: ({ frame }) => frame.hud.clones > 1,
    },
  ],
  gestures: [
    ['Swipe', 'to step that way.'],
    ['Click or tap', 'a blue clone, if there is one, to take it over.'],
  ],
  legend: [
    { sprite: 'player', label: 'You', help: 'The clone that is burning bright.' },
    { sprite: 'passive', label: 'Resting clone', help: 'Safe from ghosts. Switching to it takes a turn.' },
    { sprite: 'ghost', label: 'Ghost', help: 'Drifts one cell a turn, in any direction, at random.' },
    { sprite: 'exit', label: 'Exit', help: 'Any one will do. Ghosts keep off it.' },
  ],
  soundtrack,
  status: ({ stats, config }) => [
    { label: 'Moves', value: stats.moves as number },
    { label: 'Ghosts', value: stats.ghosts as number },
    ...(config.endless ? [{ label: 'Caught', value: stats.catches as number }] : []),
  ],
  message,
  announce: ({ frame: { focus, hud }, outcome, line }) => {
    if (!focus || hud.choosing || line === undefined) return ''
    return `${outcome === 'none' ? 'Blocked. ' : ''}Column ${Math.ceil(focus.x)}, row ${Math.ceil(focus.y)}. Open: ${hud.openWays.join(', ') || 'none'}.`
  },
  score: {
    label: 'Fewest moves',
    better: 'lower',
    perLevel: true,
    of: ({ status, stats }) => (status === 'won' ? (stats.moves as number) : undefined),
  },
  ending: (update) => ({
    title: update.status === 'won' ? 'Out into the night' : 'Snuffed out',
    text: message(update),
  }),
}

function message({ status, stats, frame: { hud } }: MazeUpdate): string {
  const moves = countOf(stats.moves as number, 'move')
  if (status === 'won') return `You escaped in ${moves}.`
  if (status === 'lost') return `A ghost caught you after ${moves}.`
  if (hud.choosing) return 'Click or tap a blue clone to begin, or press C.'
  if (hud.nearestGhost <= 1) return 'A ghost is beside you!'
  return hud.nearestGhost === 2 ? 'A ghost is close.' : ''
}
