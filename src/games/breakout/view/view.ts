import soundtrack from '../../../../assets/sounds/breakout.json' with { type: 'json' }
import { countOf } from '../../../engine/text/wording.ts'
import type { GameView } from '../../../view-kit/game-view.ts'
import { currentOptions } from '../../../view-kit/options.ts'
import type { BreakoutConfig } from '../config.ts'
import { POWER_UPS } from '../kinds.ts'
import type { BreakoutHud } from '../paint.ts'
import { Overlay } from './overlay.tsx'
import { POWER_UP_WORDS } from './power-ups.ts'
import { BreakoutScene } from './scene.ts'
import type { Steering } from './steering.ts'
import type { BreakoutSession, BreakoutUpdate } from './types.ts'

const steeringOf = (session: BreakoutSession): Steering => (session.scene as BreakoutScene).steering

export const view: GameView<BreakoutHud, BreakoutConfig> = {
  goal: 'Keep the ball in play with the paddle, and break every brick.',
  createScene: (session) => new BreakoutScene(session),
  controls: [
    {
      label: 'Left',
      keys: ['ArrowLeft', 'a'],
      icon: 'left',
      button: 'left',
      press: (session) => steeringOf(session).press(-1),
    },
    {
      label: 'Serve',
      keys: [' ', 'ArrowUp', 'w', 'Enter'],
      icon: 'up',
      button: 'centre',
      press: (session) => steeringOf(session).serve(),
    },
    {
      label: 'Right',
      keys: ['ArrowRight', 'd'],
      icon: 'right',
      button: 'right',
      press: (session) => steeringOf(session).press(1),
    },
    {
      label: 'Demo',
      keys: ['o'],
      icon: 'star',
      button: 'action',
      press: toggleAutopilot,
      when: ({ config }) => !config.autopilot,
    },
    {
      label: 'My turn',
      keys: ['o'],
      icon: 'play',
      button: 'action',
      press: toggleAutopilot,
      when: ({ config }) => config.autopilot,
    },
  ],
  gestures: [
    ['Move the mouse or drag a finger', 'to steer.'],
    ['Click or tap', 'to serve.'],
    ['On a gamepad,', 'the stick steers, A serves and Start pauses.'],
  ],
  legend: [
    { sprite: 'red', label: 'Brick', help: 'Breaks at one hit.' },
    { sprite: 'threeHits', label: 'Tough brick', help: 'Takes a hit for each bar, and cracks before the last.' },
    { sprite: 'explosive', label: 'Explosive', help: 'Breaks its neighbours, however tough.' },
    { sprite: 'unbreakable', label: 'Unbreakable', help: 'Need not be cleared.' },
    { sprite: 'shield', label: 'Shield', help: 'Only the energy ball breaks it. Need not be cleared.' },
    { sprite: 'multiBall', label: 'Gold brick', help: 'Drops the power-up that it shows. Catch it.' },
    ...POWER_UPS.map((name) => ({ sprite: `${name}Capsule`, ...POWER_UP_WORDS[name] })),
    { sprite: 'bolt', label: 'Lightning', help: 'Breaks one of the last bricks if you keep missing them.' },
  ],
  soundtrack,
  isDemo: ({ config }) => config.autopilot && !config.endless,
  status: ({ stats, config }) =>
    (config.endless ? ['Balls', 'Bricks'] : ['Score', 'Lives', config.campaign ? 'Level' : 'Bricks']).map((label) => ({
      label,
      value: stats[label.toLowerCase()] as number,
    })),
  message,
  score: {
    label: 'High scores',
    better: 'higher',
    perLevel: false,
    of: ({ status, stats, config }) => (status === 'playing' || config.autopilot ? undefined : (stats.score as number)),
  },
  ending: (update) => ({ title: update.status === 'won' ? 'Not a brick left' : 'Game over', text: message(update) }),
  Overlay,
}

/** A demo is a game of its own, so that the one played after it can still set a record. An endless game has none. */
function toggleAutopilot(session: BreakoutSession): void {
  const { autopilot, endless } = session.latest.config
  if (endless) {
    session.send(`set autopilot=${!autopilot}`)
    return
  }
  const others = Object.entries(currentOptions(session).config).filter(([key]) => key !== 'autopilot')
  void session.arcade.restart({
    config: { ...Object.fromEntries(others), ...(!autopilot && { autopilot: true }) },
  })
}

function message({ status, stats, config, frame: { hud } }: BreakoutUpdate): string {
  const points = countOf(stats.score as number, 'point')
  if (status === 'won') return `You won with ${points} and ${countOf(stats.lives as number, 'life', 'lives')} to spare.`
  if (status === 'lost') return `You scored ${points}${config.campaign ? `, and reached level ${stats.level}` : ''}.`
  if (config.autopilot) return 'The autopilot is playing.'
  if (hud.serving) return `Ready to serve, with ${countOf(stats.lives as number, 'life', 'lives')}.`
  return hud.holding ? 'The paddle is holding the ball.' : ''
}
