import { type Frame, grid } from 'myriad-arcade/engine'
import type { Point } from '../board.ts'
import type { MonsterHud } from '../hud.ts'
import { TILE } from '../paint.ts'

/** Something in view, by its cell in the maze. */
export interface Sighting extends Point {
  kind: Monster | 'exit' | 'flare'
}

export type Monster = 'ghost' | 'zombie' | 'hunter'

export function monsterOf(tile: number): Monster {
  return tile === TILE.ghost ? 'ghost' : tile === TILE.hunter ? 'hunter' : 'zombie'
}

/** The tile of a cell of the maze, if it is in view. */
export function terrainAt({ cells, hud }: Frame<MonsterHud>, x: number, y: number): number | undefined {
  const { tiles, stride, columns, rows } = cells.view
  const column = x - hud.origin.x
  const row = y - hud.origin.y
  return column >= 0 && row >= 0 && column < columns && row < rows ? tiles[row * stride + column] : undefined
}

/** The same, or else as it is remembered: in mid-turn, the corridor still shows some of the last view. */
export function knownTerrainAt(frame: Frame<MonsterHud>, x: number, y: number): number | undefined {
  const { tiles, stride, columns } = frame.cells.memory
  const [column, row] = [x - frame.hud.player.x + (columns >> 1), y - frame.hud.player.y + (columns >> 1)]
  const isOnMap = column >= 0 && column < columns
  return terrainAt(frame, x, y) ?? ((isOnMap && tiles[row * stride + column]) || undefined)
}

export function exitInSight({ cells, hud }: Frame<MonsterHud>): Sighting | undefined {
  const { tiles, stride, rows } = cells.view
  const index = tiles.indexOf(TILE.exit)
  if (index < 0) return undefined
  const size = { width: stride, height: rows }
  return { kind: 'exit', x: hud.origin.x + grid.xOf(size, index), y: hud.origin.y + grid.yOf(size, index) }
}

/** Those in view, and those on the map. */
export function knownFlares({ sprites }: Frame<MonsterHud>): Sighting[] {
  const { count, x, y } = sprites.flares
  return Array.from({ length: count }, (_, index) => ({
    kind: 'flare',
    x: Math.floor(x[index]),
    y: Math.floor(y[index]),
  }))
}

export function flaresInSight(frame: Frame<MonsterHud>): Sighting[] {
  return knownFlares(frame).filter(({ x, y }) => terrainAt(frame, x, y) !== undefined)
}

/** The exit and the flares. */
export function thingsInSight(frame: Frame<MonsterHud>): Sighting[] {
  const exit = exitInSight(frame)
  return [...(exit ? [exit] : []), ...flaresInSight(frame)]
}

/** The nearest come first. */
export function monstersInSight({ sprites, hud: { player } }: Frame<MonsterHud>): Sighting[] {
  const { count, tile, x, y } = sprites.monsters
  const distance = (cell: Point): number => Math.abs(cell.x - player.x) + Math.abs(cell.y - player.y)
  const sightings: Sighting[] = Array.from({ length: count }, (_, index) => ({
    kind: monsterOf(tile[index]),
    x: Math.floor(x[index]),
    y: Math.floor(y[index]),
  }))
  return sightings.sort((one, other) => distance(one) - distance(other))
}
