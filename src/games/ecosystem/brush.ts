import type { Board } from './board.ts'
import type { EcosystemWorld } from './components.ts'
import { lineUp } from './line-up.ts'
import { organismsIn, population } from './organisms.ts'
import { sowWord } from './sowing.ts'
import { EMPTY, HUMAN } from './species.ts'

/** A disc of cells. Radius 0 is one cell, and 1 adds every cell that touches it. */
export interface Brush {
  x: number
  y: number
  radius: number
}

/** Fills the brush's empty cells, and tells whether there were any. The one human goes in its centre or nowhere. */
export function place(world: EcosystemWorld, kind: number, brush: Brush): boolean {
  const before = population(world)
  lineUp(world)
  forEachCell(world.board, kind === HUMAN ? { ...brush, radius: 0 } : brush, (cell) => {
    if (world.board.kinds[cell] === EMPTY) organismsIn(world).spawn(kind, cell)
  })
  return population(world) > before
}

/** Empties the brush's cells, and tells whether any was held. */
export function erase(world: EcosystemWorld, brush: Brush): boolean {
  const before = population(world)
  lineUp(world)
  forEachCell(world.board, brush, (cell) => {
    if (world.board.kinds[cell] !== EMPTY) organismsIn(world).removeAt(cell)
  })
  return population(world) < before
}

/** Fills the brush's cells with a species in place of whoever is there, and tells whether that changed any. */
export function cover(world: EcosystemWorld, kind: number, brush: Brush): boolean {
  const before = world.counts[kind]
  lineUp(world)
  forEachCell(world.board, brush, (cell) => replace(world, cell, kind))
  return world.counts[kind] > before
}

/** Writes the config's word across the board, and tells whether there was room. */
export function write(world: EcosystemWorld): boolean {
  const { board, config, random } = world
  lineUp(world)
  return sowWord(board, config.word, random, (x, y, kind) => replace(world, board.cellAt(x, y), kind))
}

/** The human is spared. */
function replace(world: EcosystemWorld, cell: number, kind: number): void {
  const held = world.board.kinds[cell]
  if (held === kind || held === HUMAN) return
  if (held !== EMPTY) organismsIn(world).removeAt(cell)
  if (kind !== EMPTY) organismsIn(world).spawn(kind, cell)
}

function forEachCell(board: Board, { x, y, radius }: Brush, visit: (cell: number) => void): void {
  for (let row = Math.max(0, y - radius); row <= Math.min(board.height - 1, y + radius); row++) {
    for (let column = Math.max(0, x - radius); column <= Math.min(board.width - 1, x + radius); column++) {
      const across = column + board.shiftOf(row) - x - board.shiftOf(y)
      if (across * across + (row - y) * (row - y) <= radius * (radius + 1)) visit(board.cellAt(column, row))
    }
  }
}
