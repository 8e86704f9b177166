import { removeEntity } from 'bitecs'
import { query } from '../../../src/engine/ecs/query.ts'
import { spawn } from '../../../src/engine/ecs/spawn.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { collision } from '../../../src/games/breakout/systems/collision.ts'
import { movement } from '../../../src/games/breakout/systems/movement.ts'
import { startOn } from '../../support/games.ts'

/**
 * Round figures: a field 200 by 300, bricks 20 by 10 from (0, 30) with no gaps, a ball 4 across, and a paddle
 * 40 by 20 whose top is at 250. Nothing drops by chance and nothing speeds up.
 */
const TINY = {
  width: 200,
  height: 300,
  bottomFraction: 0.1,
  brickSeparation: 0,
  brickAspectRatio: 2,
  brickToBallRatio: 5,
  brickToPaddleRatio: 0.5,
  speedUp: 0,
  'powerUps.chance': 0,
  'lightning.bricks': 0,
}

export const ONE_BRICK = ['R.........']

/** A tiny game with these balls, each `[x, y, vx, vy]`, already in flight. */
export function tiny(rows: string[], balls: number[][], config = {}) {
  const simulation = startOn(game, rows, { config: { ...TINY, ...config } })
  inFlight(simulation.world, balls)
  return simulation
}

/** Replaces the balls with these. */
export function inFlight(world, balls: number[][]) {
  for (const id of query(world, [world.components.ball])) removeEntity(world, id)
  world.values.serving = false
  return balls.map(([x, y, vx, vy]) =>
    spawn(world, { position: { x, y }, previous: { x, y }, velocity: { x: vx, y: vy }, ball: {} }),
  )
}

export function painted(world) {
  const frame = createFrame()
  game.paint(world, frame)
  return frame
}

export function moveAndCollide({ world }) {
  movement(world)
  collision(world)
  return world
}

export const all = (world, kind) => game.entities(world).filter((entity) => entity.kind === kind)
export const first = (world, kind) => all(world, kind)[0]
export const speed = ({ vx, vy }) => Math.hypot(vx, vy)
export const eventTypes = (world) => world.events.map((event) => event.type)

/** The first ball as `[x, y, vx, vy]`, without rounding error. */
export function flight(world) {
  const { x, y, vx, vy } = first(world, 'ball')
  return [x, y, vx, vy].map((value) => Math.round(value * 1e6) / 1e6 + 0)
}

/** What any ball overlaps, judged from the public entities alone, so it shares no geometry with the rules. */
export function overlaps(world) {
  const entities = game.entities(world)
  const solids = entities.filter(({ kind }) => kind === 'brick' || kind === 'paddle')
  const { width, height } = world.config
  return entities
    .filter(({ kind }) => kind === 'ball')
    .flatMap(({ x, y, diameter }) => {
      const reach = diameter / 2 - 1e-6
      const isInField = x >= reach && x <= width - reach && y >= reach && y <= height - reach
      const inside = solids.filter(
        (box) =>
          x + reach > box.x && x - reach < box.x + box.width && y + reach > box.y && y - reach < box.y + box.height,
      )
      return isInField ? inside : [{ kind: 'wall', x, y }]
    })
}
