import palette from '../../../../assets/palette.json' with { type: 'json' }
import { numberTiles } from '../../../engine/simulation/frame.ts'
import type { GridKind } from '../board.ts'
import { SPECIES, type SpeciesId } from '../species.ts'
import { card } from './card.ts'

const SCENERY = ['empty', 'hexTop', 'hexBottom', 'clash', 'heart', 'skull', 'shield', 'dust'] as const

/** The species keep the numbers that frames give them, and what only the view draws follows. */
export const VIEW_TILE = numberTiles([...SPECIES.map(({ id }) => id), ...SCENERY])

export type SpriteName = keyof typeof VIEW_TILE

/** The sprites that make one empty cell, each with how far down it is drawn. */
export const GROUND_PIECES: Record<GridKind, { sprite: SpriteName; top: number }[]> = {
  square4: [{ sprite: 'empty', top: 0 }],
  square8: [{ sprite: 'empty', top: 0 }],
  hex: [
    { sprite: 'hexTop', top: -0.5 },
    { sprite: 'hexBottom', top: 0.5 },
  ],
}

/** What a species looks like from afar and in the chart, as `#rrggbb`. */
export function colourOf(id: SpeciesId): string {
  return palette[card.sheet.get(`${id}.far`)?.[0] as keyof typeof palette].hex
}
