import { asBuffer, Or } from 'bitecs'
import { countEntities, faultsOf, query } from 'myriad-arcade/engine'
import { speedOf } from './balls.ts'
import type { BreakoutWorld } from './components.ts'
import { isWellFormed } from './grid.ts'
import { SKIN } from './impact.ts'
import { EMPTY, POWER_UPS } from './kinds.ts'
import { firstColumn, firstRow, lastColumn, lastRow } from './layout.ts'
import { paddleWidth, paddleX } from './paddle.ts'
import { ballsOf, powerUpsOf } from './queries.ts'
import { PERKS } from './run/perks.ts'
import { WALLS_IN_RUN } from './run/walls.ts'
import { isInPaddle } from './steer.ts'

export function audit(world: BreakoutWorld): string[] {
  const { config, layout, values } = world
  const { position, paddle, ball, brick, powerUp, bolt, perk, wall } = world.components
  const balls = ballsOf(world)
  const walls = query(world, [wall])
  const fits = (centre: number, half: number, size: number): boolean =>
    centre >= half - SKIN && centre <= size - half + SKIN
  const isInField = (id: number): boolean =>
    fits(position.x[id], layout.radius, config.width) && fits(position.y[id], layout.radius, config.height)
  const kinds: object[] = [paddle, ball, brick, powerUp, bolt, perk, wall]
  const ofAnyKind = kinds.reduce((total, kind) => total + countEntities(world, [kind]), 0)
  return faultsOf({
    'an entity is two kinds of thing at once': ofAnyKind === countEntities(world, [Or(...kinds)]),
    'the paddle is not in the field': world.paddle === 0 || fits(paddleX(world), paddleWidth(world) / 2, config.width),
    'a ball is not in the field': balls.every(isInField),
    'a ball is inside a brick': !balls.some((id) => isInBrick(world, id)),
    'a ball is inside the paddle': !balls.some((id) => isInPaddle(world, id)),
    'a ball has no proper speed': balls.every((id) => speedOf(world, id) < IMPOSSIBLE_SPEED),
    'a brick is malformed': query(world, [brick], asBuffer).every((id) => isWellFormed(world, id)),
    'a power-up is of no known kind': powerUpsOf(world).every((id) => powerUp.kind[id] < POWER_UPS.length),
    'a perk is of no known kind': query(world, [perk]).every((id) => perk.kind[id] < PERKS.length),
    'the run has no such wall': walls.every((id) => wall.number[id] >= 1 && wall.number[id] <= WALLS_IN_RUN),
    'play goes on with no life': world.status !== 'playing' || (Number.isInteger(values.lives) && values.lives > 0),
  })
}

/** Far above what any config can reach, and low enough that a tick ends. */
const IMPOSSIBLE_SPEED = 1e5

function isInBrick({ layout, grid, components: { position } }: BreakoutWorld, id: number): boolean {
  const reach = layout.radius - SKIN
  const [x, y] = [position.x[id], position.y[id]]
  for (let row = firstRow(layout, y - reach); row <= lastRow(layout, y + reach); row++) {
    for (let column = firstColumn(layout, x - reach); column <= lastColumn(layout, x + reach); column++) {
      if (grid.tiles[row * layout.columns + column] !== EMPTY) return true
    }
  }
  return false
}
