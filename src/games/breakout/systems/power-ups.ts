import { emitUrgent } from '../../../engine/simulation/events.ts'
import { addBall, scaleSpeed, veer } from '../balls.ts'
import { steer } from '../commands.ts'
import { type BreakoutWorld, MAX_EXTRA_BALLS } from '../components.ts'
import { POWER_UPS, type PowerUp, TIMED_POWER_UPS, type TimedPowerUp } from '../kinds.ts'
import { paddleOf, paddleWidth, paddleX } from '../paddle.ts'

/** Timed power-ups run down, and the paddle catches falling ones, which are the size of a brick. */
export function powerUps(world: BreakoutWorld): void {
  const { values, layout, pools } = world
  const { position, previous, powerUp } = world.components
  for (const name of TIMED_POWER_UPS) if (values[name] > 0) setTimeLeft(world, name, values[name] - 1)
  for (let index = 0; index < pools.powerUps.count; index++) {
    const id = pools.powerUps.ids[index]
    const isCaught =
      position.y[id] + layout.brickHeight / 2 >= layout.paddleTop &&
      previous.y[id] - layout.brickHeight / 2 <= layout.paddleTop + layout.paddleHeight &&
      Math.abs(position.x[id] - paddleX(world)) <= (paddleWidth(world) + layout.brickWidth) / 2
    if (isCaught) {
      grant(world, POWER_UPS[powerUp.kind[id]])
      emitUrgent(world, 'powerUp', position.x[id], layout.paddleTop, POWER_UPS[powerUp.kind[id]])
    }
    if (isCaught || position.y[id] > world.config.height) pools.powerUps.release(id)
  }
}

function grant(world: BreakoutWorld, name: PowerUp): void {
  if (name === 'extraLife') world.values.lives++
  else if (name === 'multiBall') splitBall(world)
  else if (name !== 'energyBall') setTimeLeft(world, name, world.config.powerUps.ticks)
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
    for (const id of world.pools.balls.list()) scaleSpeed(world, id, isOn ? slowFactor : 1 / slowFactor)
  } else if (name === 'widePaddle') {
    const width = world.layout.paddleWidth * (isOn ? config.powerUps.wideFactor : 1)
    world.components.paddle.width[paddleOf(world)] = Math.min(width, config.width)
    steer(world, paddleX(world))
  }
}

/** New balls fan out upward from the oldest one. */
function splitBall(world: BreakoutWorld): void {
  const { config, pools } = world
  const { position, velocity } = world.components
  const parent = pools.balls.list().find((id) => world.alive[id] === 1)
  if (parent === undefined) return
  const room = config.balls + MAX_EXTRA_BALLS - pools.balls.count
  for (let count = 0; count < Math.min(config.powerUps.extraBalls, room); count++) {
    const id = addBall(world, position.x[parent], position.y[parent])
    // A ball falling straight down has no sideways speed to take a side from.
    velocity.x[id] = (count % 2 === 0 ? -1 : 1) * Math.max(Math.abs(velocity.x[parent]), Number.MIN_VALUE)
    velocity.y[id] = -Math.abs(velocity.y[parent])
    veer(world, id)
  }
}
