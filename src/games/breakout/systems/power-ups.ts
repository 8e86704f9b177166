import { addComponent, removeComponent } from 'bitecs'
import { despawn, emitUrgent, query } from 'myriad-arcade/engine'
import { addBall, scaleSpeed, veer } from '../balls.ts'
import { type BreakoutWorld, MAX_EXTRA_BALLS } from '../components.ts'
import { POWER_UPS, type PowerUp, TIMED_POWER_UPS, type TimedPowerUp } from '../kinds.ts'
import { paddleWidth, paddleX } from '../paddle.ts'
import { ballsOf, countBalls, powerUpsOf } from '../queries.ts'
import { steer } from '../steer.ts'

/** Timed power-ups run down, and the paddle catches falling ones, which are the size of a brick. */
export function powerUps(world: BreakoutWorld): void {
  const { values, layout } = world
  const { position, previous, powerUp } = world.components
  for (const name of TIMED_POWER_UPS) if (values[name] > 0) setTimeLeft(world, name, values[name] - 1)
  for (const id of powerUpsOf(world)) {
    const isCaught =
      world.paddle !== 0 &&
      position.y[id] + layout.capsuleHeight / 2 >= layout.paddleTop &&
      previous.y[id] - layout.capsuleHeight / 2 <= layout.paddleTop + layout.paddleHeight &&
      Math.abs(position.x[id] - paddleX(world)) <= (paddleWidth(world) + layout.capsuleWidth) / 2
    if (isCaught) {
      grant(world, POWER_UPS[powerUp.kind[id]])
      emitUrgent(world, 'powerUp', position.x[id], layout.paddleTop, POWER_UPS[powerUp.kind[id]])
    }
    if (isCaught || position.y[id] > world.config.height) despawn(world, id)
  }
  values.ballsJustLost = 0
}

function grant(world: BreakoutWorld, name: PowerUp): void {
  if (name === 'extraLife') world.values.lives++
  else if (name === 'multiBall') splitBall(world)
  else if (name === 'energyBall') energize(world)
  else setTimeLeft(world, name, durationOf(world, name))
}

export function durationOf({ config: { powerUps }, traits }: BreakoutWorld, name: PowerUp): number {
  return Math.round((name === 'energyBall' ? powerUps.energyTicks : powerUps.ticks) * traits.powerUpTime)
}

function energize(world: BreakoutWorld): void {
  const { energized } = world.components
  for (const id of ballsOf(world)) {
    addComponent(world, id, energized)
    energized.ticksLeft[id] = durationOf(world, 'energyBall')
  }
}

/** Starts, prolongs or ends a timed power-up. */
export function setTimeLeft(world: BreakoutWorld, name: TimedPowerUp, ticks: number): void {
  const { values, config } = world
  const wasOn = values[name] > 0
  const isOn = ticks > 0
  values[name] = ticks
  if (isOn === wasOn) return
  if (name === 'slowBall') {
    const { slowFactor } = config.powerUps
    for (const id of ballsOf(world)) scaleSpeed(world, id, isOn ? slowFactor : 1 / slowFactor)
  } else if (name === 'widePaddle' && world.paddle !== 0) {
    const width = world.layout.paddleWidth * (isOn ? config.powerUps.wideFactor : 1)
    world.components.paddle.width[world.paddle] = Math.min(width, config.width)
    steer(world, paddleX(world))
  }
}

/** New balls fan out upward from the oldest one. */
function splitBall(world: BreakoutWorld): void {
  const { config, values } = world
  const { position, velocity } = world.components
  const parent = ballsOf(world).at(0)
  if (parent === undefined) return
  const room = config.balls + MAX_EXTRA_BALLS - countBalls(world) - values.ballsJustLost
  for (let count = 0; count < Math.min(config.powerUps.extraBalls, room); count++) {
    const id = addBall(world, position.x[parent], position.y[parent])
    // A ball falling straight down has no sideways speed to take a side from.
    velocity.x[id] = (count % 2 === 0 ? -1 : 1) * Math.max(Math.abs(velocity.x[parent]), Number.MIN_VALUE)
    velocity.y[id] = -Math.abs(velocity.y[parent])
    veer(world, id)
  }
}

/** An energy ball runs down, and is then an ordinary ball again. */
export function energy(world: BreakoutWorld): void {
  const { energized } = world.components
  for (const id of query(world, [energized])) {
    if (energized.ticksLeft[id] > 1) energized.ticksLeft[id]--
    else removeComponent(world, id, energized)
  }
}
