import { Atlas } from 'myriad-arcade/phaser'
import { KINDS, type Species, tintedSpriteOf } from '../species.ts'
import type { Season } from '../systems/seasons.ts'
import { card, GROUND_COLOUR } from './card.ts'

const SCENERY = ['empty', 'hexTop', 'hexBottom', 'clash', 'heart', 'skull', 'shield', 'dust', 'snow', 'litter'] as const

const SEASON_GROUND: Record<Season, string> = {
  spring: '#1d4a33',
  summer: GROUND_COLOUR,
  autumn: '#4a3d24',
  winter: '#9db0cc',
}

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

  /** Tints the ground. */
  showSeason(season: Season | undefined): void {
    const colour = season ? SEASON_GROUND[season] : GROUND_COLOUR
    this.tint({ empty: colour, hexTop: colour, hexBottom: colour })
  }

  show(species: readonly Species[]): void {
    if (species === this.shown) return
    this.shown = species
    species.map(spriteOf).forEach(({ sprite, tint }, index) => {
      this.putSprite(index + 1, sprite, tint)
    })
  }
}
