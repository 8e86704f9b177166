import type { Fitting } from './board.ts'
import { type MazeMap, SYMBOL } from './level.ts'
import { DOWN, RIGHT } from './steps.ts'

/** The cells of all that a puzzle is made of. */
export interface Pieces {
  clones: number[]
  patrols: { cell: number; heading: number }[]
  chasers: number[]
  plates: Fitting[]
  doors: Fitting[]
}

export type MapPieces = Pieces & { drifters: number[] }

/** A map can have sixteen million cells, so it is read only once. */
const known = new WeakMap<Uint8Array, MapPieces>()

/** What stands on a map, in reading order. */
export function piecesOf({ cells }: MazeMap): MapPieces {
  const pieces = known.get(cells) ?? findPieces(cells)
  known.set(cells, pieces)
  return pieces
}

function findPieces(cells: Uint8Array): MapPieces {
  const pieces: MapPieces = { clones: [], drifters: [], patrols: [], chasers: [], plates: [], doors: [] }
  for (let cell = 0; cell < cells.length; cell++) {
    const symbol = cells[cell]
    if (symbol < SYMBOL.player) continue
    if (symbol === SYMBOL.player) pieces.clones.push(cell)
    else if (symbol === SYMBOL.ghost) pieces.drifters.push(cell)
    else if (symbol === SYMBOL.chaser) pieces.chasers.push(cell)
    else if (symbol === SYMBOL.patrolAcross) pieces.patrols.push({ cell, heading: RIGHT })
    else if (symbol === SYMBOL.patrolDown) pieces.patrols.push({ cell, heading: DOWN })
    else if (SYMBOL.plates.includes(symbol)) pieces.plates.push({ cell, emblem: SYMBOL.plates.indexOf(symbol) })
    else pieces.doors.push({ cell, emblem: SYMBOL.doors.indexOf(symbol) })
  }
  return pieces
}

export function occupiedCells(map: MazeMap): number[] {
  const { clones, drifters, chasers, patrols, plates, doors } = piecesOf(map)
  return [...clones, ...drifters, ...chasers, ...[...patrols, ...plates, ...doors].map(({ cell }) => cell)]
}

/** The map without its pieces. The symbols of floor, wall and exit are already the terrain's own values. */
export function terrainOf(map: MazeMap): Uint8Array {
  const terrain = map.cells.slice()
  for (const cell of occupiedCells(map)) terrain[cell] = SYMBOL.floor
  return terrain
}

/** Whether there is more to a level than walking the shortest way and dodging drifters. */
export function isPuzzle({ patrols, chasers, doors }: Pieces): boolean {
  return patrols.length + chasers.length + doors.length > 0
}
