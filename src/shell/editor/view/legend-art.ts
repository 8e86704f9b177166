import type { Legend, LegendEntry } from '../../../engine/text/grid-level.ts'
import { SPRITE_SIZE } from '../../../render/art/sprite-sheet.ts'
import type { GameCard } from '../../../view-kit/game-view.ts'

export type Art = Pick<GameCard, 'sheet' | 'tints'>

/** An entry that a level adds borrows a sprite, and may tint it. */
type Drawn = LegendEntry & { sprite?: string; tint?: string }

/** For an entry with no sprite: the empty cell is dark, and the others take the bright colours in turn. */
const BLOCK = Array(SPRITE_SIZE - 1).fill('3'.repeat(SPRITE_SIZE - 1))
const BLOCK_TINTS = 'silver amber green red blue pink cyan orange purple lime tan teal white wine moss rust'.split(' ')

/** A sheet in which each entry of a legend has a sprite, named by its symbol. Entries may have any name at all. */
export function artOf({ entries }: Legend, card: Art): Art {
  const sheet = new Map<string, readonly string[]>()
  const tints: Record<string, string> = {}
  for (const [index, entry] of (entries as Drawn[]).entries()) {
    const { symbol, name, sprite = name, tint = card.tints?.[sprite] } = entry
    for (const suffix of ['', '.far']) {
      const rows = card.sheet.get(sprite + suffix)
      if (rows) sheet.set(symbol + suffix, rows)
    }
    if (tint) tints[symbol] = tint
    if (sheet.has(symbol)) continue
    sheet.set(symbol, BLOCK)
    tints[symbol] ??= index === 0 ? 'night' : BLOCK_TINTS[(index - 1) % BLOCK_TINTS.length]
  }
  return { sheet, tints }
}
