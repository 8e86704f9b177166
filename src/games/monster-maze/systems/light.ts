import { despawn, emit, spawn } from 'myriad-arcade/engine'
import { cellOf, hasPlayerMoved, playerOf, pointOf } from '../board.ts'
import type { MonsterWorld } from '../components.ts'
import { flaresOf, isDeadEnd, playerCell } from '../hunter.ts'
import { cellsWhere } from '../placement.ts'
import { hasLight } from '../vision.ts'

const CALM_PER_MOVE = 4

/** One to a dead end, while there are dead ends left. */
export function layFlares(world: MonsterWorld): void {
  const start = playerCell(world)
  const deadEnds = cellsWhere(world.corridors, (cell) => cell !== start && isDeadEnd(world, cell))
  const count = Math.min(deadEnds.length, world.config.flaresPerLevel)
  world.random.shuffle(deadEnds, count)
  for (const cell of deadEnds.subarray(0, count)) spawn(world, { position: pointOf(world, cell), flare: {} })
}

/** Fear grows in the dark and fades in the light, a lit flare burns down, and by light one underfoot is found. */
export function light(world: MonsterWorld): void {
  const { values, config } = world
  if (!config.hunter || !hasPlayerMoved(world)) return
  values.fear = Math.max(0, Math.min(config.panicMoves, values.fear + (hasLight(world) ? -CALM_PER_MOVE : 1)))
  if (values.flareMovesLeft > 0) values.flareMovesLeft--
  pickUpFlare(world)
}

export function pickUpFlare(world: MonsterWorld): void {
  if (!hasLight(world)) return
  const { x, y } = playerOf(world)
  for (const id of flaresOf(world)) {
    if (cellOf(world, id) !== playerCell(world)) continue
    despawn(world, id)
    world.values.flares++
    emit(world, 'pickUp', x, y)
  }
}
