import { addComponent } from 'bitecs'
import { emit, emitUrgent, MAX_EVENTS_PER_TICK, perWorld, spawner } from 'myriad-arcade/engine'
import type { BreakoutWorld } from './components.ts'
import { paddleX } from './paddle.ts'
import { ballsOf, hasMarkedBall } from './queries.ts'

/** A veering ball goes between these many pixels sideways for each one up or down. */
const VEER_SLOPES = { min: 0.3, max: 1.6 }

const ballSpawnerIn = perWorld((world: BreakoutWorld) => {
  const { position, previous, velocity, ball } = world.components
  return spawner(world, [position, previous, velocity, ball])
})

/** Adds a ball at rest. */
export function addBall(world: BreakoutWorld, x: number, y: number): number {
  const { position, previous, ball } = world.components
  const id = ballSpawnerIn(world)()
  position.x[id] = previous.x[id] = x
  position.y[id] = previous.y[id] = y
  ball.idleSince[id] = world.tick
  return id
}

export function setUpServe(world: BreakoutWorld): void {
  const { config, layout, traits } = world
  // A run is served upward from the paddle, which carries the ball until then.
  const [x, y] = world.isRun ? [paddleX(world), layout.paddleTop - layout.radius] : [config.width / 2, layout.serveY]
  for (let count = 0; count < config.balls + traits.balls; count++) {
    const id = addBall(world, x, y)
    if (count === 0 && hasMarkedBall(world)) addComponent(world, id, world.components.marked)
  }
  world.values.serving = true
}

/** Serves the balls at rest, and lets go of those on a sticky paddle. False if there were none. */
export function launch(world: BreakoutWorld): boolean {
  const { values, components } = world
  const isWaiting = (id: number): boolean => components.ball.heldFor[id] > 0 || speedOf(world, id) === 0
  const waiting = ballsOf(world).filter(isWaiting)
  if (waiting.length === 0 && !values.serving) return false
  for (const id of waiting) {
    if (speedOf(world, id) === 0) serve(world, id)
    components.ball.heldFor[id] = 0
  }
  values.serving = false
  const [first = world.paddle] = waiting
  emitUrgent(world, 'launch', components.position.x[first], components.position.y[first])
  return true
}

function serve(world: BreakoutWorld, id: number): void {
  const { config, random, tick } = world
  const { velocity, ball } = world.components
  const sideways = random.between(config.minXVelocity, config.maxXVelocity)
  velocity.x[id] = random.chance(0.5) ? sideways : -sideways
  velocity.y[id] = world.isRun ? -config.initialYVelocity : config.initialYVelocity
  ball.idleSince[id] = tick
  sharpen(world, id)
}

/** Lets a ball that leaves the paddle pierce as many bricks as the perks allow. */
export function sharpen(world: BreakoutWorld, id: number): void {
  if (world.traits.pierce === 0) return
  addComponent(world, id, world.components.piercing)
  world.components.piercing.bricks[id] = world.traits.pierce
}

/** How many ticks' worth of its velocity a ball flies in one tick. */
export function flightPerTick({ config, traits }: BreakoutWorld): number {
  return config.ballSpeed * traits.ballSpeed
}

/** Serves every ball at once, from all over the space between the wall and the paddle, in every direction. */
export function scatterBalls(world: BreakoutWorld): void {
  const { config, random } = world
  const { radius, bottom, paddleTop } = world.layout
  for (let count = 0; count < config.balls; count++) {
    const x = random.between(radius, config.width - radius)
    const id = addBall(world, x, random.between(bottom + radius, paddleTop - radius))
    serve(world, id)
    turn(world, id, random.between(-1, 1), random.unit() < 0.5 ? random.unit() - 1 : 1 - random.unit())
  }
}

/** Before `flightPerTick`. */
export function speedOf({ components: { velocity } }: BreakoutWorld, id: number): number {
  return Math.sqrt(velocity.x[id] * velocity.x[id] + velocity.y[id] * velocity.y[id])
}

export function scaleSpeed({ components: { velocity } }: BreakoutWorld, id: number, factor: number): void {
  velocity.x[id] *= factor
  velocity.y[id] *= factor
}

/** Points a ball along (dx, dy) and keeps its speed. */
export function turn(world: BreakoutWorld, id: number, dx: number, dy: number): void {
  const scale = speedOf(world, id) / Math.sqrt(dx * dx + dy * dy)
  world.components.velocity.x[id] = dx * scale
  world.components.velocity.y[id] = dy * scale
}

/** Gives a ball a random slant within the quarter that it is heading for, so never back into what it just left. */
export function veer(world: BreakoutWorld, id: number): void {
  const { velocity, ball } = world.components
  const slope = world.random.between(VEER_SLOPES.min, VEER_SLOPES.max)
  turn(world, id, velocity.x[id] < 0 ? -slope : slope, velocity.y[id] < 0 ? -1 : 1)
  ball.idleSince[id] = world.tick
}

/** Reports an event at a ball. It checks the bound first, since merely passing coordinates to a call allocates. */
export function emitAtBall(world: BreakoutWorld, type: string, id: number): void {
  const { x, y } = world.components.position
  if (world.events.length < MAX_EVENTS_PER_TICK) emit(world, type, x[id], y[id])
}
