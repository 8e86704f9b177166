import type { Legend, LegendEntry } from '../../../engine/text/grid-level.ts'
import type { GameCard } from '../../../view-kit/game-view.ts'

export type Art = Pick<GameCard, 'sheet' | 'tints'>

/** An entry that a level adds borrows a sprite, and may tint it. */
type Drawn = LegendEntry & { sprite?: string; tint?: string }

/** A sheet in which each entry of a legend has a sprite, named by its symbol. Entries may have any name at all. */
export function artOf({ entries }: Legend, card: Art): Art {
  const sheet = new Map<string, readonly string[]>()
  const tints: Record<string, string> = {}
  for (const { symbol, name, sprite = name, tint = card.tints?.[sprite] } of entries as Drawn[]) {
    for (const suffix of ['', '.far']) {
      const rows = card.sheet.get(sprite + suffix)
      if (rows) sheet.set(symbol + suffix, rows)
    }
    if (tint) tints[symbol] = tint
  }
  return { sheet, tints }
}
