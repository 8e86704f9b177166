import * as z from 'zod'
import { choice, decimal, flag, integer, section } from '../../engine/config/keys.ts'

/** A ball's state is some 50 bytes that do not compress, so this many still save within the file limit. */
const MAX_BALLS = 1_000_000
const MAX_SIDE = 1_000_000
const MAX_SPEED = 1000
const MAX_TICKS = 1_000_000

const FIELD = { group: 'Field' }
const BRICKS = { group: 'Bricks' }
const BALL = { group: 'Ball', live: true }
const POWER_UPS = { group: 'Power-ups', live: true }
const LAST_BRICKS = { group: 'Last bricks', live: true }

const keys = z.strictObject({
  lives: integer(3, [1, 1_000_000], { help: 'Lives at the start of a game.' }),
  timeStep: decimal(10, [1, 1000], { help: 'Milliseconds in a tick.', live: true }),
  bounce: choice('aimed', ['aimed', 'vertical'], {
    help: 'Aimed reflects off the face struck and lets the paddle steer. Vertical only reverses up and down.',
    live: true,
  }),
  campaign: flag(true, { help: 'Clearing a wall leads to the next level.', live: true }),
  endless: flag(false, { help: 'Balls start scattered, the floor bounces them, and bricks grow back.' }),
  autopilot: flag(false, { help: 'The game serves and steers by itself.', live: true }),
  theme: choice('night', ['night', 'classic'], {
    help: 'A dark field, or the light one with a black ball and paddle.',
    live: true,
    cosmetic: true,
  }),

  width: decimal(360, [10, MAX_SIDE], { help: 'The width of the field, in pixels.', ...FIELD }),
  height: decimal(600, [10, MAX_SIDE], { help: 'The height of the field, in pixels.', ...FIELD }),
  topFraction: decimal(0.1, [0, 0.9], { help: 'The share of the height above the wall.', ...FIELD }),
  bottomFraction: decimal(0.05, [0, 0.9], { help: 'The share of the height below the paddle.', ...FIELD }),
  brickToBallRatio: decimal(3, [0.1, 100], { help: "A brick's width over the ball's.", ...FIELD }),
  brickToPaddleRatio: decimal(2 / 3, [0.001, 100], { help: "A brick's size over the paddle's.", ...FIELD }),

  rows: integer(10, [1, 4096], { help: 'Rows of the rainbow wall.', ...BRICKS }),
  columns: integer(10, [1, 4096], { help: 'Bricks across the field. A wider level makes more.', ...BRICKS }),
  brickAspectRatio: decimal(4, [0.1, 100], { help: "A brick's width over its height.", ...BRICKS }),
  brickSeparation: decimal(2, [0, 1000], { help: 'Pixels between bricks.', ...BRICKS }),
  brickPoints: integer(10, [0, 10_000], { help: 'The score for a brick in the lowest row.', ...BRICKS, live: true }),
  rowPoints: integer(5, [0, 10_000], { help: 'What each row higher adds to that.', ...BRICKS, live: true }),
  blastRadius: integer(1, [0, 16], { help: 'How many bricks away an explosion reaches.', ...BRICKS, live: true }),
  regrowTicks: integer(200, [1, MAX_TICKS], { help: 'Ticks until a brick grows back, when endless.', ...BRICKS }),

  balls: integer(1, [1, MAX_BALLS], { help: 'Balls served at once.', group: BALL.group }),
  initialYVelocity: decimal(3, [0.01, MAX_SPEED], { help: 'Downward speed of a serve, in pixels a tick.', ...BALL }),
  minXVelocity: decimal(1, [0, MAX_SPEED], { help: 'The least sideways speed of a serve.', ...BALL }),
  maxXVelocity: decimal(3, [0, MAX_SPEED], { help: 'The most sideways speed of a serve.', ...BALL }),
  speedUp: decimal(0.015, [0, 1], { help: 'The share of its speed that a ball gains from the paddle.', ...BALL }),
  maxSpeed: decimal(6, [0.01, MAX_SPEED], { help: 'The speed at which a ball stops gaining.', ...BALL }),
  edgeSlope: decimal(1.8, [0.1, 10], { help: "Pixels sideways for each one up, off the paddle's very edge.", ...BALL }),
  loopTicks: integer(1500, [1, MAX_TICKS], {
    help: 'A ball that has damaged no brick for this long veers at its next bounce.',
    ...BALL,
  }),

  powerUps: section({
    chance: decimal(0.07, [0, 1], { help: 'The chance that an ordinary brick drops one.', ...POWER_UPS }),
    lifeShare: decimal(0.05, [0, 1], { help: 'The share of those drops that are extra lives.', ...POWER_UPS }),
    fallSpeed: decimal(1.4, [0.01, MAX_SPEED], { help: 'How fast they fall, in pixels a tick.', ...POWER_UPS }),
    ticks: integer(1200, [1, MAX_TICKS], { help: 'How long wide, sticky and slow last.', ...POWER_UPS }),
    extraBalls: integer(2, [1, 64], { help: 'Balls that multi-ball adds.', ...POWER_UPS }),
    wideFactor: decimal(1.6, [1, 10], { help: 'How much wider the wide paddle is.', ...POWER_UPS }),
    slowFactor: decimal(0.65, [0.1, 1], { help: "A slow ball's share of its speed.", group: POWER_UPS.group }),
    holdTicks: integer(200, [1, 60_000], { help: 'The longest that a sticky paddle holds a ball.', ...POWER_UPS }),
  }),
  lightning: section({
    bricks: integer(5, [0, 1000], {
      help: 'Lightning helps once this few bricks are left. 0 is never.',
      ...LAST_BRICKS,
    }),
    ticks: integer(500, [1, MAX_TICKS], { help: 'It strikes after this many ticks without a hit.', ...LAST_BRICKS }),
  }),
})

// Whether the parts fit the field depends on the level too, so layout.ts checks that.
export const breakoutConfig = keys.refine(
  (config) => config.minXVelocity <= config.maxXVelocity,
  'minXVelocity must not be more than maxXVelocity.',
)

export type BreakoutConfig = z.output<typeof breakoutConfig>
