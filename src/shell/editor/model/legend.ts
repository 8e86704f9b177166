import { InputError } from '../../../engine/errors.ts'
import type { Game } from '../../../engine/simulation/game.ts'
import { type Legend, readGridLevel } from '../../../engine/text/grid-level.ts'
import { commentsOf } from './header.ts'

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
