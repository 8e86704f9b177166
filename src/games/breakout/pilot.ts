import { playBot } from '../../engine/simulation/bots.ts'
import type { Simulation } from '../../engine/simulation/simulation.ts'
import type { BreakoutCommand } from './commands.ts'
import type { BreakoutWorld } from './components.ts'
import { isBreakable } from './kinds.ts'
import { centreOf, clamp } from './layout.ts'
import { keepInField, paddleOf, paddleReach, paddleX } from './paddle.ts'

/** The share of the field that the paddle glides in a tick when there is no hurry. */
const GLIDE = 1 / 40
/** How far out along the paddle it dares to take a ball. */
const WIDEST_AIM = 0.85
/** It leaves a falling ball for a power-up only with this many ticks to spare. */
const SPARE_TICKS = 15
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
  const settledX = world.components.paddle.settledX[paddleOf(world)]
  // One move a tick: a second could chase what the first had knocked away, for ever.
  const goal = paddleX(world) === settledX ? chooseGoal(world) : undefined
  if (!goal) return undefined
  const distance = keepInField(world, goal.x) - settledX
  const step = Math.max(GLIDE * world.config.width, Math.abs(distance) / Math.max(1, Math.floor(goal.ticks)))
  const x = Math.round((settledX + clamp(distance, -step, step)) * 100) / 100
  return keepInField(world, x) === settledX ? undefined : { verb: 'paddle', x }
}

function chooseGoal(world: BreakoutWorld): Landing | undefined {
  const ball = nextBall(world)
  const powerUp = nextPowerUp(world)
  if (powerUp && powerUp.ticks + SPARE_TICKS < (ball?.ticks ?? Infinity)) return powerUp
  return ball && { x: ball.x - aim(world, ball.x) * paddleReach(world), ticks: ball.ticks }
}

/** Where the first ball to come down will meet the paddle, if no brick is in its way. */
function nextBall({ components: { position, velocity }, pools, layout, config }: BreakoutWorld): Landing | undefined {
  const { radius, paddleTop } = layout
  let first = 0
  let ticks = Infinity
  for (let index = 0; index < Math.min(pools.balls.count, BALLS_WATCHED); index++) {
    const id = pools.balls.ids[index]
    const time = (paddleTop - radius - position.y[id]) / velocity.y[id]
    if (velocity.y[id] <= 0 || position.y[id] > paddleTop || time >= ticks) continue
    first = id
    ticks = time
  }
  if (ticks === Infinity) return undefined
  // Bouncing between two walls is flying straight through their mirror images.
  const span = config.width - 2 * radius
  const unfolded = Math.abs(position.x[first] + velocity.x[first] * ticks - radius) % (2 * span)
  return { x: radius + span - Math.abs(span - unfolded), ticks: ticks / config.ballSpeed }
}

function nextPowerUp({ components: { position }, pools, layout, config }: BreakoutWorld): Landing | undefined {
  let lowest: number | undefined
  for (let index = 0; index < pools.powerUps.count; index++) {
    const id = pools.powerUps.ids[index]
    if (position.y[id] < layout.paddleTop && (lowest === undefined || position.y[id] > position.y[lowest])) lowest = id
  }
  if (lowest === undefined) return undefined
  return { x: position.x[lowest], ticks: (layout.paddleTop - position.y[lowest]) / config.powerUps.fallSpeed }
}

/** Where on the paddle, from -1 to 1, to take a ball landing at `x`. */
function aim({ config, values, grid: { tiles }, layout }: BreakoutWorld, x: number): number {
  if (config.bounce === 'vertical') return 0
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
  const command = nextCommand(world)
  if (!command) return 'tick'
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
  const progress = (): string => `${simulation.world.stage} ${simulation.world.grid.standing}`
  for (let before = ''; simulation.world.status === 'playing' && before !== progress(); ) {
    before = progress()
    playBot(simulation, () => record, PATIENCE_TICKS)
  }
  return simulation.world.status === 'won' ? lines : undefined
}
