import { Atlas } from 'myriad-arcade/phaser'
import { KINDS, type Species, tintedSpriteOf } from '../species.ts'
import { card } from './card.ts'

const SCENERY = ['empty', 'hexTop', 'hexBottom', 'clash', 'heart', 'skull', 'shield', 'dust'] as const

export type SceneryName = (typeof SCENERY)[number]

/** A species' tile is its kind, and what only the view draws comes after all of those. */
export const SCENERY_TILE = Object.fromEntries(SCENERY.map((name, index) => [name, KINDS + index])) as Record<
  SceneryName,
  number
>

export function spriteOf(row: Species): { sprite: string; tint?: string } {
  return tintedSpriteOf(row) ?? { sprite: row.id }
}

/** The scenery and the species, which may be added and recoloured during play. */
export class SpeciesTiles extends Atlas {
  private shown?: readonly Species[]

  constructor(species: readonly Species[]) {
    super(card.sheet, SCENERY_TILE, card.tints)
    this.show(species)
  }

  show(species: readonly Species[]): void {
    if (species === this.shown) return
    this.shown = species
    species.map(spriteOf).forEach(({ sprite, tint }, index) => {
      this.putSprite(index + 1, sprite, tint)
    })
  }
}
