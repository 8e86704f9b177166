import { addComponent, asBuffer, removeComponent } from 'bitecs'
import { despawn, query, spawner } from 'myriad-arcade/engine'
import type { BreakoutWorld } from './components.ts'
import { EMPTY, isBreakable, KINDS, TILE, tileOf } from './kinds.ts'

/** Replaces the wall. A layered brick may start with fewer than all its layers. */
export function layBricks(
  world: BreakoutWorld,
  kindAt: (cell: number) => number,
  layersAt?: (cell: number) => number,
): void {
  const { brick } = world.components
  for (const id of query(world, [brick])) despawn(world, id)
  const spawnBrick = spawner(world, [brick])
  for (let cell = 0; cell < world.grid.tiles.length; cell++) {
    const kind = kindAt(cell)
    if (kind === EMPTY) continue
    const id = spawnBrick()
    brick.cell[id] = cell
    brick.kind[id] = kind
    brick.hitsLeft[id] = kind === TILE.layered && layersAt ? layersAt(cell) : KINDS[kind].hits
  }
  indexBricks(world)
}

/** Rebuilds the grid, the queue of regrowth and the `broken` tags from the bricks, whoever made them. */
export function indexBricks(world: BreakoutWorld): void {
  const { config, grid, regrowing } = world
  const { brick, broken } = world.components
  const { tiles, ids } = grid
  tiles.fill(EMPTY)
  ids.fill(0)
  const bricks = query(world, [brick], asBuffer)
  for (let index = 0; index < bricks.length; index++) {
    const id = bricks[index]
    const cell = brick.cell[id]
    if (!isWellFormed(world, id)) continue
    if (ids[cell] !== 0) despawn(world, ids[cell])
    ids[cell] = id
    tiles[cell] = tileOf(brick.kind[id], brick.hitsLeft[id])
  }
  grid.standing = grid.total = regrowing.head = regrowing.count = 0
  for (let cell = 0; cell < ids.length; cell++) {
    const id = ids[cell]
    if (id === 0) continue
    if (brick.hitsLeft[id] === 0) addComponent(world, id, broken)
    if (!isBreakable(brick.kind[id])) continue
    grid.total++
    if (brick.hitsLeft[id] > 0) grid.standing++
    else if (config.endless) regrowing.ids[regrowing.count++] = id
  }
  for (const id of query(world, [broken], asBuffer)) if (brick.hitsLeft[id] > 0) removeComponent(world, id, broken)
  // Bricks that are due together grow independently, so their order among themselves changes nothing.
  regrowing.ids.subarray(0, regrowing.count).sort((one, other) => brick.regrowsAt[one] - brick.regrowsAt[other])
}

export function isWellFormed({ components: { brick }, grid }: BreakoutWorld, id: number): boolean {
  const cell = brick.cell[id]
  const kind = brick.kind[id]
  return cell >= 0 && cell < grid.tiles.length && kind !== EMPTY && brick.hitsLeft[id] <= KINDS[kind]?.hits
}
