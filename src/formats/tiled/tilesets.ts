import { baseName } from '../../engine/simulation/level.ts'
import { cleanLabel } from '../foreign.ts'
import { CELL } from '../maze.ts'
import { cellsUnder, type Point } from '../tile-map/board.ts'
import { markerNamed, thingNamed } from '../tile-map/names.ts'
import { TILE_ID_MASK, type Tile } from '../tile-map/tile-ids.ts'
import type { Companions } from './documents.ts'
import { blocksWay, childrenTagged, classOf, type Element, flagsOf, integerIn, kindsOf, numberIn } from './element.ts'
import type { TiledMap } from './map.ts'
import { shapeOf, solidsOf, type TilePicture } from './objects.ts'

interface TilesetTile extends Tile, TilePicture {
  className: string
}

interface Tileset {
  firstId: number
  /** Its file's name, if it has a file. */
  name: string
  picture: TilePicture
  /** Its tiles are drawn at the size of a cell, whatever their own. */
  fitsGrid: boolean
}

/** What the tilesets of a map say of its tiles, by their ids on the map. */
export class Tilesets {
  private readonly sets: Tileset[] = []
  private readonly elements = new Map<number, Element>()

  private constructor(private readonly map: TiledMap) {}

  static async read(map: TiledMap, companions: Companions): Promise<Tilesets> {
    const tilesets = new Tilesets(map)
    for (const reference of map.tilesets) {
      const { source = '' } = reference.attributes
      const content = (source && (await companions.get(source, 'tileset'))) || reference
      tilesets.add(content, integerIn(reference, 'firstgid', 1), baseName(source))
    }
    return tilesets
  }

  tile(idWithFlips: number): TilesetTile {
    const id = idWithFlips & TILE_ID_MASK
    const { width: x, height: y } = this.map.tile
    const picture = this.setOf(id)?.picture ?? { size: { x, y }, offset: { x: 0, y: 0 }, alignment: '', shapes: [] }
    const element = this.elements.get(id)
    if (!element) return { ...picture, id, className: '' }
    const className = cleanLabel(classOf(element))
    const labels = [className, ...kindsOf(element), ...flagsOf(element)].map(cleanLabel)
    const shapes = childrenTagged(element, 'objectgroup').flatMap((group) => childrenTagged(group, 'object'))
    const blocks = blocksWay(element) ?? (thingNamed(labels) === CELL.wall || undefined)
    const thing = markerNamed(labels) ?? ((blocks ?? shapes.length > 0) ? CELL.wall : undefined)
    // In a collection of images, each tile has a size of its own.
    const [image] = childrenTagged(element, 'image')
    const side = (name: string, fallback: number): number =>
      numberIn(element, name, numberIn(image ?? element, image ? name : `image${name}`, fallback)) || fallback
    const size = { x: side('width', picture.size.x), y: side('height', picture.size.y) }
    return { ...picture, size, shapes, id, className, thing, isByShape: blocks === undefined && shapes.length > 0 }
  }

  /** A tile as a layer holds it: its picture starts at its cell's bottom left corner, and may reach past the cell. */
  inLayer(id: number): Tile {
    const { map } = this
    const tile = this.tile(id)
    const { thing, isByShape, size, offset } = tile
    const isCellSized = (size.x === map.tile.width && size.y === map.tile.height) || this.setOf(id)?.fitsGrid
    // On an isometric map a tall picture shows height, and still stands on one cell.
    if (map.orientation !== 'orthogonal' || (isCellSized && !offset.x && !offset.y)) return { id, thing, isByShape }
    const drawn = isCellSized ? map.tile : { width: size.x, height: size.y }
    const attributes = { y: String(map.tile.height), width: String(drawn.width), height: String(drawn.height) }
    const object: Element = { tag: 'tile', attributes, children: [], place: map.tilesets[0].place }
    const [layer, picture] = [{ offset: { x: 0, y: 0 } }, { ...tile, alignment: 'bottomleft' }]
    const covers = cellsUnder(solidsOf(object, layer, map, picture) ?? [shapeOf(object, layer, map, picture)])
    const isOwnCell = covers.length === 1 && covers[0].x === 0 && covers[0].y === 0
    return { id, thing, isByShape, covers: isOwnCell ? undefined : covers }
  }

  /** A template counts its tile from a tileset of its own, which the map has under another first id. */
  idOnMap(id: number, reference: Element | undefined): number {
    const set = this.sets.find(({ name }) => name === baseName(reference?.attributes.source ?? ''))
    return set && reference ? (id & TILE_ID_MASK) - integerIn(reference, 'firstgid', 1) + set.firstId : TILE_ID_MASK
  }

  private setOf(id: number): Tileset | undefined {
    return this.sets.findLast(({ firstId }) => firstId <= id)
  }

  private add(tileset: Element, firstId: number, name: string): void {
    const { attributes } = tileset
    const { width, height } = this.map.tile
    const [shift] = childrenTagged(tileset, 'tileoffset')
    const offset: Point = shift ? { x: numberIn(shift, 'x', 0), y: numberIn(shift, 'y', 0) } : { x: 0, y: 0 }
    const size = { x: numberIn(tileset, 'tilewidth', 0) || width, y: numberIn(tileset, 'tileheight', 0) || height }
    const alignment = (attributes.objectalignment ?? '').replace('unspecified', '')
    const fitsGrid = attributes.tilerendersize === 'grid'
    this.sets.push({ firstId, name, fitsGrid, picture: { size, offset, alignment, shapes: [] } })
    for (const tile of childrenTagged(tileset, 'tile')) {
      const id = firstId + integerIn(tile, 'id', 0)
      // Before Tiled 1.2, a tile and its properties were listed apart.
      const earlier = this.elements.get(id) ?? { attributes: {}, children: [] }
      const merged = { ...earlier.attributes, ...tile.attributes }
      this.elements.set(id, { ...tile, attributes: merged, children: [...earlier.children, ...tile.children] })
    }
  }
}
