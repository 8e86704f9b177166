import { formatCount, pluralize } from 'myriad-arcade/engine'
import { type Control, currentOptions, type GameView } from 'myriad-arcade/ui'
import soundtrack from '../../../../assets/sounds/breakout.json' with { type: 'json' }
import type { BreakoutConfig } from '../config.ts'
import { POWER_UPS } from '../kinds.ts'
import type { BreakoutHud } from '../paint.ts'
import { PERKS } from '../run/perks.ts'
import { unlockedWords } from './build.tsx'
import { Overlay } from './overlay.tsx'
import { POWER_UP_WORDS } from './power-ups.ts'
import { BreakoutScene } from './scene.ts'
import type { BreakoutSession, BreakoutUpdate } from './types.ts'
import { earned } from './unlocks.ts'

/** Otherwise My turn would go back to some older game. */
let demoInterruptedGame = false

const sceneOf = (session: BreakoutSession): BreakoutScene => session.scene as BreakoutScene

export const view: GameView<BreakoutHud, BreakoutConfig> = {
  goal: ({ frame: { hud } }) =>
    hud.run
      ? `Clear ${hud.run.walls} walls against the clock, and keep a perk after each.`
      : 'Keep the ball in play with the paddle, and break every brick.',
  Scene: BreakoutScene,
  controls: [
    {
      label: 'Left',
      keys: ['ArrowLeft', 'KeyA', 'GamepadLeft'],
      icon: 'left',
      button: 'left',
      holds: 'left',
      press: (session) => sceneOf(session).press('left'),
    },
    {
      label: 'Serve',
      keys: [' ', 'ArrowUp', 'KeyW', 'Enter', 'GamepadA'],
      icon: 'up',
      button: 'centre',
      press: (session) => sceneOf(session).press('serve'),
    },
    {
      label: 'Right',
      keys: ['ArrowRight', 'KeyD', 'GamepadRight'],
      icon: 'right',
      button: 'right',
      holds: 'right',
      press: (session) => sceneOf(session).press('right'),
    },
    { label: 'Steer', keys: ['LeftStick'], button: 'none', move: (session, { x }) => sceneOf(session).tilt(x) },
    ...[0, 1, 2].map(
      (place): Control<BreakoutHud, BreakoutConfig> => ({
        label: `Perk ${place + 1}`,
        keys: [String(place + 1)],
        icon: 'star',
        button: 'none',
        press: (session) => sceneOf(session).picker.pick(place),
        when: ({ frame }) => place < (frame.hud.run?.offers.length ?? 0),
      }),
    ),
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
    ['Move the mouse', 'to steer.', 'mouse'],
    ['Click', 'to serve.', 'mouse'],
    ['Drag a finger', 'to steer.', 'touch'],
    ['Tap', 'to serve.', 'touch'],
    ['On a gamepad,', 'Start pauses.', 'gamepad'],
  ],
  legend: ({ config: { run } }) => [
    ...(run.markedBall
      ? [{ sprite: 'ringedBall', label: 'Ringed ball', help: 'It is your life. The small balls are free.' }]
      : []),
    ...(run.lastHits > 1
      ? [
          {
            sprite: 'layered',
            label: 'Layered brick',
            help: 'Each hit takes a layer, from purple down the rainbow to red, the last.',
          },
        ]
      : []),
    ...(run.ranked
      ? [
          {
            sprite: 'shrapnelPerk',
            label: 'Chains',
            help: `One perk's effect sets off the next. You keep ${run.slots} perks, each up to rank III.`,
          },
        ]
      : []),
    { sprite: 'red', label: 'Brick', help: 'Breaks at one hit.' },
    { sprite: 'threeHits', label: 'Tough brick', help: 'Takes a hit for each bar, and cracks before the last.' },
    { sprite: 'explosive', label: 'Explosive', help: 'Breaks its neighbours, however tough.' },
    { sprite: 'unbreakable', label: 'Unbreakable', help: 'Need not be cleared.' },
    { sprite: 'shield', label: 'Shield', help: 'Only the energy ball breaks it. Need not be cleared.' },
    { sprite: 'multiBall', label: 'Gold brick', help: 'Drops the power-up that it shows. Catch it.' },
    ...POWER_UPS.map((name) => ({ sprite: `${name}Capsule`, ...POWER_UP_WORDS[name] })),
    { sprite: 'bolt', label: 'Lightning', help: 'Breaks one of the last bricks if you keep missing them.' },
    { sprite: 'momentumPerk', label: 'Multiplier', help: 'In a run, each brick raises it until the ball returns.' },
    {
      sprite: 'thunderPerk',
      label: 'Overtime',
      help: `When a wall's time is up, ${run.overtime === 'life' ? 'it costs a life, unless it has cost one already' : 'the multiplier is off and lightning takes the rest'}.`,
    },
  ],
  ...soundtrack,
  isDemo: ({ config }) => config.autopilot && !config.endless,
  status,
  message,
  score: {
    label: 'High scores',
    better: 'higher',
    perLevel: false,
    ignores: ['run.shape', 'run.lockedFrom'],
    of: ({ status, stats, config }) => (status === 'playing' || config.autopilot ? undefined : (stats.score as number)),
  },
  ending: (update) => ({
    title: update.status === 'won' ? 'Not a brick left' : 'Game over',
    text: message(update) + unlockNews(update),
  }),
  Overlay,
}

/** A demo is a game of its own, and the one that it interrupts is kept for the player's return. An endless game has none. */
async function toggleAutopilot(session: BreakoutSession): Promise<void> {
  const { autopilot, endless } = session.latest.config
  if (endless) {
    session.send(`set autopilot=${!autopilot}`)
    return
  }
  const { arcade, latest } = session
  if (autopilot && demoInterruptedGame && (await arcade.resume())) return
  demoInterruptedGame =
    !autopilot && latest.status === 'playing' && (latest.stats.score !== 0 || !latest.frame.hud.serving)
  const others = Object.entries(currentOptions(session).config).filter(([key]) => key !== 'autopilot')
  await arcade.restart({ config: { ...Object.fromEntries(others), ...(!autopilot && { autopilot: true }) } })
}

function unlockNews({ config }: BreakoutUpdate): string {
  const unlock = earned.value?.unlock
  return unlock && unlock.name === config.run.lockedFrom ? ` ${unlockedWords(unlock)}` : ''
}

function status({ stats, config, frame: { hud } }: BreakoutUpdate): { label: string; value: string | number }[] {
  const figure = (label: string): { label: string; value: number } => ({
    label,
    value: stats[label.toLowerCase()] as number,
  })
  if (config.endless) return ['Balls', 'Bricks'].map(figure)
  const progress = hud.run
    ? { label: 'Wall', value: `${hud.run.wall}/${hud.run.walls}` }
    : figure(config.campaign ? 'Level' : 'Bricks')
  return [figure('Score'), figure('Lives'), progress]
}

function message({ status, stats, config, frame: { hud } }: BreakoutUpdate): string {
  const points = pluralize(stats.score as number, 'point')
  const { run } = hud
  const lastWall =
    run?.tally &&
    ` The last wall gave ${formatCount(run.tally.points + run.tally.timeBonus + run.tally.cleanBonus)}, at up to ×${run.tally.best}.`
  if (status === 'won')
    return `You won with ${points} and ${pluralize(stats.lives as number, 'life', 'lives')} to spare.${lastWall ?? ''}`
  if (status === 'lost' && run) return `You scored ${points}, and reached wall ${run.wall} of ${run.walls}.`
  if (status === 'lost') return `You scored ${points}${config.campaign ? `, and reached level ${stats.level}` : ''}.`
  if (config.autopilot) return 'The autopilot is playing.'
  if (run?.tally)
    return `Wall ${run.wall} is cleared. Pick a perk: ${run.offers.map((kind) => PERKS[kind].label).join(', ')}.`
  if (hud.serving) return `Ready to serve, with ${pluralize(stats.lives as number, 'life', 'lives')}.`
  return hud.holding ? 'The paddle is holding the ball.' : ''
}
