import { type Bot, playBot, query, type Random, type Simulation } from 'myriad-arcade/engine'
import { flightPerTick } from './balls.ts'
import type { BreakoutCommand } from './commands.ts'
import type { BreakoutWorld } from './components.ts'
import { isBreakable } from './kinds.ts'
import { centreOf, clamp } from './layout.ts'
import { keepInField, paddleReach, paddleX } from './paddle.ts'
import { ballsOf, markedBall, powerUpsOf } from './queries.ts'
import { bestShot } from './run/aim.ts'
import { isBetweenWalls, perksOffered } from './run/state.ts'

/** The share of the field that the paddle glides in a tick when there is no hurry. */
const GLIDE = 1 / 40
/** How far out along the paddle it dares to take a ball. */
const WIDEST_AIM = 0.85
/** It leaves a falling ball for a power-up only with this many ticks to spare. */
const SPARE_TICKS = 15
/** It catches other balls until the marked one is this near. */
const TICKS_FOR_MARKED_BALL = 40
/** The follower takes the marked ball to be lower than it is, by this share of the field. */
const MARKED_LEAD = 1 / 8
/** Trying shots is dear, so in a run it does that only as the ball arrives. */
const TICKS_TO_AIM = 6
const TICKS_TO_READ_OFFERS = 200
/** These bound its cost in a huge world. */
const BALLS_WATCHED = 256
const CELLS_SEARCHED = 1024
/** Its multiples, less their whole parts, spread evenly and never repeat: variety without the world's dice. */
const GOLDEN_RATIO = 1.618_033_988_75
/** `solve` gives up after this long with no brick broken. */
const PATIENCE_TICKS = 500_000

interface Landing {
  x: number
  ticks: number
}

/** What the pilot does before the next tick, or nothing once it is content. It reads the world alone. */
export function nextCommand(world: BreakoutWorld): BreakoutCommand | undefined {
  if (world.values.serving) return { verb: 'launch' }
  if (isBetweenWalls(world)) return choosePerk(world)
  if (world.paddle === 0) return undefined
  const settledX = world.components.paddle.settledX[world.paddle]
  // One move a tick: a second could chase what the first had knocked away, for ever.
  const goal = paddleX(world) === settledX ? chooseGoal(world) : undefined
  if (!goal) return undefined
  const distance = keepInField(world, goal.x) - settledX
  const step = Math.max(GLIDE * world.config.width, Math.abs(distance) / Math.max(1, Math.floor(goal.ticks)))
  const x = Math.round((settledX + clamp(distance, -step, step)) * 100) / 100
  return keepInField(world, x) === settledX ? undefined : { verb: 'paddle', x }
}

/** It waits, so that someone watching can read the tally. */
function choosePerk(world: BreakoutWorld): BreakoutCommand | undefined {
  const { cleared } = world.components
  const offers = perksOffered(world)
  const hasWaited = query(world, [cleared]).some((id) => cleared.ticks[id] >= TICKS_TO_READ_OFFERS)
  return hasWaited && offers.length > 0 ? { verb: 'pick', place: offers.indexOf(Math.min(...offers)) } : undefined
}

function chooseGoal(world: BreakoutWorld): Landing | undefined {
  const marked = markedBall(world)
  const ball = nextBall(world, marked === undefined ? ballsOf(world) : [marked])
  const ticksFree = ball?.ticks ?? Infinity
  const powerUp = nextPowerUp(world)
  if (powerUp && powerUp.ticks + SPARE_TICKS < ticksFree) return powerUp
  const spare = marked !== undefined && ticksFree > TICKS_FOR_MARKED_BALL && nextBall(world, ballsOf(world))
  // A spare ball is not worth a dash.
  if (spare) return { x: spare.x, ticks: Infinity }
  return ball && { x: ball.x - aim(world, ball) * paddleReach(world), ticks: ball.ticks }
}

/** Where the first of these balls to come down will meet the paddle, if no brick is in its way. */
function nextBall(world: BreakoutWorld, balls: ArrayLike<number>): Landing | undefined {
  const { layout, config } = world
  const { position, velocity } = world.components
  const { radius, paddleTop } = layout
  let first = 0
  let ticks = Infinity
  for (let index = 0; index < Math.min(balls.length, BALLS_WATCHED); index++) {
    const id = balls[index]
    const time = (paddleTop - radius - position.y[id]) / velocity.y[id]
    if (velocity.y[id] <= 0 || position.y[id] > paddleTop || time >= ticks) continue
    first = id
    ticks = time
  }
  if (ticks === Infinity) return undefined
  // Bouncing between two walls is flying straight through their mirror images.
  const span = config.width - 2 * radius
  const unfolded = Math.abs(position.x[first] + velocity.x[first] * ticks - radius) % (2 * span)
  return { x: radius + span - Math.abs(span - unfolded), ticks: ticks / flightPerTick(world) }
}

function nextPowerUp(world: BreakoutWorld): Landing | undefined {
  const { layout, config } = world
  const { position } = world.components
  let lowest: number | undefined
  for (const id of powerUpsOf(world)) {
    if (position.y[id] < layout.paddleTop && (lowest === undefined || position.y[id] > position.y[lowest])) lowest = id
  }
  if (lowest === undefined) return undefined
  return { x: position.x[lowest], ticks: (layout.paddleTop - position.y[lowest]) / config.powerUps.fallSpeed }
}

/** Where on the paddle, from -1 to 1, to take a ball. */
function aim(world: BreakoutWorld, { x, ticks }: Landing): number {
  if (world.config.bounce === 'vertical') return 0
  if (!world.isRun) return aimAtAnyBrick(world, x)
  return ticks > TICKS_TO_AIM ? 0 : (bestShot(world, Math.round(x), WIDEST_AIM) ?? aimAtAnyBrick(world, x))
}

function aimAtAnyBrick({ config, values, grid: { tiles }, layout }: BreakoutWorld, x: number): number {
  const whim = (values.returns * GOLDEN_RATIO) % 1
  // Every other shot is wild, to find the ways round unbreakable bricks.
  const searched = values.returns % 2 === 0 ? Math.min(tiles.length, CELLS_SEARCHED) : 0
  for (let step = 0; step < searched; step++) {
    const cell = (Math.floor(whim * tiles.length) + step) % tiles.length
    if (!isBreakable(tiles[cell])) continue
    const brick = centreOf(layout, cell)
    return clamp((brick.x - x) / (layout.paddleTop - brick.y) / config.edgeSlope, -WIDEST_AIM, WIDEST_AIM)
  }
  return (2 * whim - 1) * WIDEST_AIM
}

/** The pilot as a bot. */
export function nextLine(world: BreakoutWorld): string {
  return lineOf(nextCommand(world))
}

/** A bot that keeps the paddle under the lowest ball, and takes it wherever its dice say. It picks perks as the pilot does. */
export function follower(random: Random): Bot<BreakoutWorld> {
  let [returns, offset] = [-1, 0]
  return (world) => {
    const { position, paddle } = world.components
    const balls = ballsOf(world)
    if (world.values.serving || balls.length === 0 || world.paddle === 0) return nextLine(world)
    if (returns !== world.values.returns) [returns, offset] = [world.values.returns, random.between(-0.6, 0.6)]
    const marked = markedBall(world)
    const depthOf = (id: number): number => position.y[id] + (id === marked ? MARKED_LEAD * world.config.height : 0)
    const lowest = balls.reduce((one, other) => (depthOf(other) > depthOf(one) ? other : one))
    // Among hundreds of balls, a paddle that leapt from each to the next would be a wall, and no player.
    const step = marked === undefined ? Infinity : GLIDE * world.config.width
    const goal = position.x[lowest] - offset * paddleReach(world)
    const x = keepInField(world, Math.round(clamp(goal, paddleX(world) - step, paddleX(world) + step)))
    const hasMoved = paddleX(world) !== paddle.settledX[world.paddle]
    return lineOf(hasMoved || x === paddleX(world) ? undefined : { verb: 'paddle', x })
  }
}

function lineOf(command: BreakoutCommand | undefined): string {
  if (!command) return 'tick'
  if (command.verb === 'pick') return `pick ${command.place + 1}`
  return command.verb === 'launch' ? 'launch' : `paddle ${command.x}`
}

export function solve(simulation: Simulation<BreakoutWorld>): string[] | undefined {
  if (simulation.world.config.endless) return undefined
  const lines: string[] = []
  let ticksInRow = 0
  const record = (world: BreakoutWorld): string => {
    const line = nextLine(world)
    ticksInRow = line === 'tick' ? ticksInRow + 1 : 0
    if (ticksInRow > 1) lines[lines.length - 1] = `tick ${ticksInRow}`
    else lines.push(line)
    return line
  }
  const progress = (): string =>
    `${simulation.world.stage} ${simulation.world.grid.standing} ${simulation.world.values.score}`
  for (let before = ''; simulation.world.status === 'playing' && before !== progress(); ) {
    before = progress()
    playBot(simulation, () => record, PATIENCE_TICKS)
  }
  return simulation.world.status === 'won' ? lines : undefined
}
