// Decodes each layer, and finds what its tiles and objects say of themselves.
import { baseName } from '../../engine/simulation/level.ts'
import { cleanLabel } from '../foreign.ts'
import { CELL } from '../maze.ts'
import { isCollisionName, thingNamed } from '../names.ts'
import { TileSorter } from '../tile-ids.ts'
import type { Stamp } from './board.ts'
import type { Companions } from './documents.ts'
import { childrenTagged, classOf, type Element, flagsOf, integerIn } from './element.ts'
import type { Layer, TiledMap } from './map.ts'
import { type Shape, shapeOf } from './objects.ts'
import { readTiles } from './tile-data.ts'
import type { Tilesets } from './tilesets.ts'

/** The kind of a tile that says nothing of itself. Any other's kind is the thing that it puts in a cell. */
export const PLAIN = 6

export interface MapObject {
  shape: Shape
  /** What its own name, class or properties make of it. */
  thing: number | undefined
  /** It says what it is, even if that means nothing here, so its layer's name does not apply to it. */
  hasClass: boolean
  /** Its template is missing, so its place may be its top or its foot. */
  isUnmeasured: boolean
}

export interface Contents extends Layer {
  stamps: Stamp[]
  sorter: TileSorter
  things: MapObject[]
}

export interface Sources {
  map: TiledMap
  tilesets: Tilesets
  companions: Companions
}

/** `isWall` takes the place of the tilesets' word on which tiles are walls. */
export async function readContents(sources: Sources, isWall?: (id: number) => boolean): Promise<Contents[]> {
  const sort = (id: number): number => {
    const thing = sources.tilesets.tile(id)?.thing ?? PLAIN
    if (!isWall) return thing
    return isWall(id) ? CELL.wall : thing === CELL.wall ? PLAIN : thing
  }
  const contents: Contents[] = []
  const noTiles = new TileSorter(sort)
  for (const layer of sources.map.layers) {
    const sorter = layer.blocks.length > 0 ? new TileSorter(sort) : noTiles
    const things: MapObject[] = []
    for (const object of layer.objects) things.push(await readObject(object, layer, sources))
    contents.push({ ...layer, stamps: await readStamps(layer, sorter), sorter, things })
  }
  return contents
}

export async function readStamps({ blocks, offset }: Layer, sorter: TileSorter): Promise<Stamp[]> {
  const stamps: Stamp[] = []
  for (const { x, y, width, height, element, data } of blocks) {
    const kinds = await readTiles(element, data, width * height, sorter)
    stamps.push({ x: x + Math.round(offset.x), y: y + Math.round(offset.y), width, height, kinds })
  }
  return stamps
}

async function readObject(instance: Element, layer: Layer, { map, tilesets, companions }: Sources): Promise<MapObject> {
  const { template: path = '' } = instance.attributes
  const template = path ? await companions.get(path, 'template') : undefined
  const object = template ? withTemplate(instance, template, tilesets) : instance
  const id = integerIn(object, 'gid', 0)
  const tile = id === 0 ? undefined : tilesets.tile(id)
  const className = cleanLabel(classOf(object))
  const labels = [object.attributes.name ?? '', className, tile?.className ?? '', baseName(path)].map(cleanLabel)
  return {
    shape: shapeOf(object, layer, map, id === 0 ? undefined : tilesets.alignmentOf(id)),
    thing: thingNamed([...labels, ...flagsOf(object).map(cleanLabel).filter(isCollisionName)]) ?? tile?.thing,
    hasClass: className !== '',
    isUnmeasured: path !== '' && !template && id === 0 && object.attributes.height === undefined,
  }
}

function withTemplate(instance: Element, template: Element, tilesets: Tilesets): Element {
  const [model] = childrenTagged(template, 'object')
  if (!model) return instance
  const id = integerIn(model, 'gid', 0)
  const gid = String(id && tilesets.idOnMap(id, childrenTagged(template, 'tileset')[0]))
  const attributes = { ...model.attributes, gid, ...instance.attributes }
  return { ...instance, attributes, children: [...instance.children, ...model.children] }
}
