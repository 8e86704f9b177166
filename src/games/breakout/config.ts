import { choice, decimal, flag, integer, section } from 'myriad-arcade/engine'
import * as z from 'zod'

/** A ball's state is some 50 bytes that do not compress, so this many still save within the file limit. */
const MAX_BALLS = 1_000_000
const MAX_SIDE = 1_000_000
const MAX_SPEED = 1000
const MAX_TICKS = 1_000_000

const FIELD = { group: 'Field' }
const BRICKS = { group: 'Bricks' }
const BALL = { group: 'Ball', live: true }
const SERVE = { ...BALL, from: 'the next serve', words: 'launch start velocity fast slow' }
const RETURN = { ...BALL, from: 'the next return' }
const POWER_UPS = { group: 'Power-ups', live: true, words: 'bonus capsule pickup' }
const CATCH = { ...POWER_UPS, from: 'the next catch' }
const LAST_BRICKS = { group: 'Last bricks', live: true, words: 'help stuck' }

const keys = z.strictObject({
  paddleWidth: decimal(1, [0.2, 8], {
    name: 'Paddle width',
    help: "Multiplies the paddle's width.",
    words: 'bat size wide wider big bigger narrow small long length easy hard',
    tryFirst: 1,
    live: true,
  }),
  ballSpeed: decimal(1, [0.1, 4], {
    name: 'Ball speed',
    help: 'Multiplies the speed of every ball.',
    words: 'fast faster slow slower velocity easy hard difficulty',
    tryFirst: 2,
    live: true,
  }),
  lives: integer(3, [1, 1_000_000], { help: 'Lives at the start.', words: 'hearts health tries easy', tryFirst: 3 }),
  timeStep: decimal(10, [1, 1000], {
    name: 'Tick length',
    help: 'Milliseconds in a tick.',
    words: 'game speed slow motion fast time',
    live: true,
  }),
  bounce: choice('aimed', ['aimed', 'vertical'], {
    help: 'Aimed reflects off the face struck, and the paddle steers. Vertical only reverses up and down.',
    words: 'physics angle',
    live: true,
  }),
  campaign: flag(true, {
    name: 'Go on to the next level',
    help: 'Clearing a wall leads to the next level.',
    live: true,
    from: "the wall's end",
  }),
  endless: flag(false, {
    help: 'Balls start scattered, the floor bounces them, and bricks grow back.',
    words: 'forever infinite sandbox stress',
  }),
  autopilot: flag(false, { help: 'The game plays itself.', words: 'demo bot ai computer', live: true }),
  theme: choice('night', ['night', 'classic'], {
    help: 'A dark field, or a light one.',
    words: 'colour color background look',
    live: true,
    cosmetic: true,
  }),

  width: decimal(360, [10, MAX_SIDE], { name: 'Field width', help: 'In pixels.', words: 'board size', ...FIELD }),
  height: decimal(600, [10, MAX_SIDE], { name: 'Field height', help: 'In pixels.', words: 'board size', ...FIELD }),
  topFraction: decimal(0.1, [0, 0.9], {
    name: 'Room on top',
    help: 'The share of the height above the wall.',
    words: 'margin gap',
    ...FIELD,
  }),
  bottomFraction: decimal(0.05, [0, 0.9], {
    name: 'Room below',
    help: 'The share below the paddle.',
    words: 'margin gap',
    ...FIELD,
  }),
  brickToBallRatio: decimal(3, [0.1, 100], {
    name: 'Ball smallness',
    help: "A brick's width over the ball's.",
    words: 'size big radius diameter',
    ...FIELD,
  }),
  brickToPaddleRatio: decimal(2 / 3, [0.001, 100], {
    name: 'Paddle smallness',
    help: "A brick's size over the paddle's.",
    words: 'thickness height',
    ...FIELD,
  }),
  paddleThickness: decimal(1, [0.1, 4], { help: "Multiplies the paddle's height.", words: 'thin', ...FIELD }),

  rows: integer(10, [1, 4096], { help: 'Rows of the rainbow wall.', words: 'more number', ...BRICKS }),
  columns: integer(10, [1, 4096], { help: 'Bricks across the field.', words: 'more number size', ...BRICKS }),
  brickAspectRatio: decimal(4, [0.1, 100], {
    name: 'Brick flatness',
    help: "A brick's width over its height.",
    words: 'shape thick thin',
    ...BRICKS,
  }),
  brickSeparation: decimal(2, [0, 1000], {
    name: 'Brick gap',
    help: 'Pixels between bricks.',
    words: 'spacing',
    ...BRICKS,
  }),
  brickPoints: integer(10, [0, 10_000], { help: 'The score for a brick in the lowest row.', ...BRICKS, live: true }),
  rowPoints: integer(5, [0, 10_000], { help: 'What each row higher adds.', words: 'score', ...BRICKS, live: true }),
  blastRadius: integer(1, [0, 16], {
    name: 'Explosion size',
    help: 'How many bricks away an explosion reaches.',
    words: 'bomb',
    tryFirst: 6,
    ...BRICKS,
    live: true,
  }),
  regrowTicks: integer(200, [1, MAX_TICKS], {
    name: 'Regrowth time',
    help: 'Ticks until a brick grows back, when endless.',
    words: 'respawn',
    ...BRICKS,
  }),

  balls: integer(1, [1, MAX_BALLS], {
    name: 'Number of balls',
    help: 'Balls served at once.',
    words: 'more many multiball count',
    tryFirst: 4,
    group: BALL.group,
  }),
  initialYVelocity: decimal(3, [0.01, MAX_SPEED], {
    name: 'Serve speed',
    help: 'Downward speed of a serve.',
    ...SERVE,
  }),
  minXVelocity: decimal(1, [0, MAX_SPEED], {
    name: 'Least sideways speed',
    help: 'Its least sideways speed.',
    ...SERVE,
  }),
  maxXVelocity: decimal(3, [0, MAX_SPEED], { name: 'Most sideways speed', help: 'Its most sideways speed.', ...SERVE }),
  speedUp: decimal(0.015, [0, 1], {
    name: 'Speed-up',
    help: 'The share of its speed that a ball gains from the paddle.',
    words: 'acceleration faster',
    ...RETURN,
  }),
  maxSpeed: decimal(6, [0.01, MAX_SPEED], {
    name: 'Speed-up limit',
    help: 'A ball this fast gains no more. To slow one, lower ballSpeed.',
    words: 'maximum top cap',
    ...RETURN,
  }),
  edgeSlope: decimal(1.8, [0.1, 10], {
    name: 'Widest angle',
    help: "Pixels sideways for each one up, off the paddle's edge.",
    words: 'aim steer',
    ...RETURN,
  }),
  loopTicks: integer(1500, [1, MAX_TICKS], {
    name: 'Time before veering',
    help: 'Ticks without damaging a brick before a ball veers.',
    words: 'stuck',
    ...BALL,
  }),

  powerUps: section({
    chance: decimal(0.07, [0, 1], {
      name: 'Power-up chance',
      help: 'The chance that an ordinary brick drops one.',
      ...POWER_UPS,
      words: 'bonus powerups more luck rate',
      tryFirst: 5,
    }),
    lifeShare: decimal(0.05, [0, 1], {
      name: 'Share of extra lives',
      help: 'The share of those that are extra lives.',
      ...POWER_UPS,
    }),
    fallSpeed: decimal(1.4, [0.01, MAX_SPEED], { help: 'How fast they fall.', ...POWER_UPS }),
    ticks: integer(1200, [1, MAX_TICKS], { name: 'Duration', help: 'How long wide, sticky and slow last.', ...CATCH }),
    energyTicks: integer(500, [1, MAX_TICKS], {
      name: 'Energy ball duration',
      help: 'How long the energy ball lasts.',
      ...CATCH,
    }),
    extraBalls: integer(2, [1, 64], { help: 'Balls that multi-ball adds.', ...CATCH }),
    wideFactor: decimal(1.6, [1, 10], {
      name: 'Widening',
      help: 'How much wider the wide paddle is.',
      ...POWER_UPS,
      from: 'the next widening',
    }),
    slowFactor: decimal(0.65, [0.1, 1], {
      name: 'Slowing',
      help: "A slow ball's share of its speed.",
      ...POWER_UPS,
      live: false,
    }),
    holdTicks: integer(200, [1, 60_000], {
      name: 'Sticky hold',
      help: 'The longest that a sticky paddle holds a ball.',
      ...POWER_UPS,
      from: RETURN.from,
    }),
  }),
  lightning: section({
    bricks: integer(5, [0, 1000], {
      name: 'Bricks left for lightning',
      help: 'Lightning helps once this few are left.',
      ...LAST_BRICKS,
    }),
    ticks: integer(500, [1, MAX_TICKS], {
      name: 'Wait for lightning',
      help: 'It strikes after this many ticks without a hit.',
      ...LAST_BRICKS,
    }),
  }),
  rescue: flag(false, {
    name: 'Rescue when stuck',
    help: 'Lightning breaks the bricks that no ball reaches.',
    ...LAST_BRICKS,
    words: 'skip sealed impossible',
  }),
  run: section({
    enabled: flag(false, {
      name: 'Play a run',
      help: 'The generated level is twelve walls, with perks.',
      words: 'roguelike multiplier',
    }),
    shape: choice('wide', ['wide', 'tall'], {
      name: 'Field shape',
      help: "The shape of a run's field.",
      words: 'screen phone portrait landscape',
    }),
    wallTicks: integer(6000, [1, MAX_TICKS], {
      name: 'Time for a wall',
      help: 'Ticks before overtime.',
      words: 'limit clock bonus',
      live: true,
    }),
    speedPerWall: decimal(0.015, [0, 1], {
      help: 'The share by which each wall speeds the ball.',
      words: 'difficulty',
      live: true,
    }),
  }),
})

// Whether the parts fit the field depends on the level too, so layout.ts checks that.
export const breakoutConfig = keys.refine(
  (config) => config.minXVelocity <= config.maxXVelocity,
  'minXVelocity must not be more than maxXVelocity.',
)

export type BreakoutConfig = z.output<typeof breakoutConfig>
