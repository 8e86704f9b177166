import { InputError } from '../../../engine/errors.ts'
import type { Game } from '../../../engine/simulation/game.ts'
import { type Legend, readGridLevel } from '../../../engine/text/grid-level.ts'
import { drawGrid } from '../../../engine/text/write-grid.ts'
import { entryIndex, hasEntries } from '../../../formats/foreign.ts'
import { commentsOf } from './header.ts'
import { drawRectangle } from './shapes.ts'

export type GridGame = Game & { legend: Legend }

/** Each game's last header and its legend. A legend that is the same is the same object, so nothing is redrawn. */
const lastRead = new WeakMap<GridGame, { header: string; legend: Legend }>()

/** The symbols of one level, with any that its header adds. A header with a mistake adds none. */
export function legendOf(game: GridGame, text: string): Legend {
  if (!game.legendFor) return game.legend
  const header = commentsOf(text).join('\n')
  const last = lastRead.get(game) ?? { header: '', legend: game.legend }
  if (header === last.header) return last.legend
  const read = readLegend(game, header)
  const legend = JSON.stringify(read) === JSON.stringify(last.legend) ? last.legend : read
  lastRead.set(game, { header, legend })
  return legend
}

function readLegend(game: GridGame, text: string): Legend {
  try {
    return game.legendFor?.(readGridLevel({ name: '', text }, game.legend, game.config).settings) ?? game.legend
  } catch (error) {
    if (error instanceof InputError) return game.legend
    throw error
  }
}

const BLANK_WIDTH = 15
const BLANK_HEIGHT = 11

/** The editor knows a maze, as the importers do, only by the names in its legend. */
export function isMaze(legend: Legend): boolean {
  return hasEntries(legend, ['wall', 'exit'])
}

/** An empty board, which for a maze is a walled room with a way out. */
export function blankLevel(legend: Legend): string {
  const board = { width: BLANK_WIDTH, height: BLANK_HEIGHT, cells: new Uint8Array(BLANK_WIDTH * BLANK_HEIGHT) }
  if (isMaze(legend)) {
    drawRectangle(board, { x: 0, y: 0 }, { x: BLANK_WIDTH - 1, y: BLANK_HEIGHT - 1 }, entryIndex(legend, 'wall'))
    board.cells[(BLANK_HEIGHT - 1) * BLANK_WIDTH - 1] = entryIndex(legend, 'exit')
    board.cells[BLANK_WIDTH + 1] = Math.max(0, entryIndex(legend, 'player'))
  }
  return drawGrid(board, legend)
}
