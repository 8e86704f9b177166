import { baseName } from '../../engine/simulation/level.ts'
import { cleanLabel } from '../foreign.ts'
import { CELL } from '../maze.ts'
import { thingNamed } from '../names.ts'
import { TILE_ID_MASK } from '../tile-ids.ts'
import type { Companions } from './documents.ts'
import { childrenTagged, classOf, type Element, flagsOf, integerIn } from './element.ts'

export interface Tile {
  className: string
  /** What its class, its properties or its collision shape make of it. */
  thing: number | undefined
}

interface Tileset {
  firstId: number
  /** Its file's name, if it has a file. */
  name: string
  /** Of its tiles as objects. Empty for the map's usual one. */
  alignment: string
}

/** What the tilesets of a map say of its tiles, by their ids on the map. */
export class Tilesets {
  private readonly sets: Tileset[] = []
  private readonly tiles = new Map<number, Tile>()

  static async read(references: readonly Element[], companions: Companions): Promise<Tilesets> {
    const tilesets = new Tilesets()
    for (const reference of references) {
      const { source = '' } = reference.attributes
      const content = (source && (await companions.get(source, 'tileset'))) || reference
      tilesets.add(content, integerIn(reference, 'firstgid', 1), baseName(source))
    }
    return tilesets
  }

  tile(id: number): Tile | undefined {
    return this.tiles.get(id & TILE_ID_MASK)
  }

  alignmentOf(id: number): string {
    return this.sets.findLast(({ firstId }) => firstId <= (id & TILE_ID_MASK))?.alignment ?? ''
  }

  /** A template counts its tile from a tileset of its own, which the map has under another first id. */
  idOnMap(id: number, reference: Element | undefined): number {
    const set = this.sets.find(({ name }) => name === baseName(reference?.attributes.source ?? ''))
    return set && reference ? (id & TILE_ID_MASK) - integerIn(reference, 'firstgid', 1) + set.firstId : TILE_ID_MASK
  }

  private add(tileset: Element, firstId: number, name: string): void {
    const alignment = (tileset.attributes.objectalignment ?? '').replace('unspecified', '')
    this.sets.push({ firstId, name, alignment })
    for (const tile of childrenTagged(tileset, 'tile')) {
      const id = firstId + integerIn(tile, 'id', 0)
      const earlier = this.tiles.get(id)
      const className = cleanLabel(classOf(tile)) || (earlier?.className ?? '')
      const hasShape = childrenTagged(tile, 'objectgroup').some((shapes) => childrenTagged(shapes, 'object').length > 0)
      const thing = thingNamed([className, ...flagsOf(tile).map(cleanLabel)]) ?? earlier?.thing
      this.tiles.set(id, { className, thing: thing ?? (hasShape ? CELL.wall : undefined) })
    }
  }
}
