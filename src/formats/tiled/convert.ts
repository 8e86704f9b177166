// Decodes each layer of a Tiled map, and finds what its tiles and objects say of themselves.
import { baseName, type LevelSource } from '../../engine/simulation/level.ts'
import { cleanLabel, type Job } from '../foreign.ts'
import { CELL } from '../maze.ts'
import type { Stamp } from '../tile-map/board.ts'
import type { Layer, MapObject } from '../tile-map/draw.ts'
import { isPickupName, markerNamed, thingNamed } from '../tile-map/names.ts'
import { TileSorter } from '../tile-map/tile-ids.ts'
import { convertTileMap, tilesAskedFor } from '../tile-map/walls.ts'
import { Companions, readDocument } from './documents.ts'
import { blocksWay, childrenTagged, classOf, type Element, integerIn, kindsOf } from './element.ts'
import { readMap, type TiledLayer, type TiledMap } from './map.ts'
import { shapeOf, solidsOf } from './objects.ts'
import { readTiles } from './tile-data.ts'
import { Tilesets } from './tilesets.ts'

interface Sources {
  map: TiledMap
  tilesets: Tilesets
  companions: Companions
}

export async function convert(source: LevelSource, job: Job): Promise<string> {
  const map = readMap(await readDocument(source, 'map'), job.legend.maxSide)
  const companions = new Companions(job)
  const tilesets = await Tilesets.read(map, companions)
  const isListed = tilesAskedFor(job)
  const newSorter = (): TileSorter => new TileSorter((id) => tilesets.inLayer(id), isListed)
  const noTiles = newSorter()
  const layers: Layer[] = []
  for (const layer of map.layers) {
    const sorter = layer.blocks.length > 0 ? newSorter() : noTiles
    const objects: MapObject[] = []
    for (const object of layer.objects) objects.push(await readObject(object, layer, { map, tilesets, companions }))
    layers.push({ ...layer, stamps: await readStamps(layer, sorter), sorter, objects })
  }
  if (map.orientation !== 'orthogonal') {
    job.report.note(`The map is ${map.orientation}: it is played as a square grid, seen from above.`)
  }
  return convertTileMap({ size: map.size, layers }, job)
}

async function readStamps({ blocks, offset }: TiledLayer, sorter: TileSorter): Promise<Stamp[]> {
  const stamps: Stamp[] = []
  for (const { x, y, width, height, element, data } of blocks) {
    const kinds = await readTiles(element, data, width * height, sorter)
    stamps.push({ x: x + Math.round(offset.x), y: y + Math.round(offset.y), width, height, kinds })
  }
  return stamps
}

async function readObject(instance: Element, layer: TiledLayer, sources: Sources): Promise<MapObject> {
  const { map, tilesets, companions } = sources
  const { template: path = '' } = instance.attributes
  const template = path ? await companions.get(path, 'template') : undefined
  const object = template ? withTemplate(instance, template, tilesets) : instance
  const id = integerIn(object, 'gid', 0)
  const tile = id === 0 ? undefined : tilesets.tile(id)
  const name = cleanLabel(object.attributes.name ?? '')
  const className = cleanLabel(classOf(object))
  const labels = [name, className, ...kindsOf(object), tile?.className ?? '', baseName(path)].map(cleanLabel)
  const isPickup = tile?.isByShape && [...labels, ...layer.labels].some(isPickupName)
  const named = thingNamed(labels) ?? (isPickup ? undefined : tile?.thing)
  // A marker stays one whatever it collides with. Otherwise the object's own property has the last word.
  const blocks = markerNamed(labels) === undefined ? blocksWay(object) : undefined
  const isPassable = named === undefined || named === CELL.wall
  const shape = shapeOf(object, layer, map, tile)
  return {
    name: name || className,
    shape,
    solids: tile && solidsOf(object, layer, map, tile),
    thing: blocks ? CELL.wall : blocks === false && isPassable ? CELL.floor : named,
    hasClass: className !== '',
    isPoint: shape.corners.every(({ x, y }) => x === shape.corners[0].x && y === shape.corners[0].y),
    isUnmeasured: path !== '' && !template && id === 0 && object.attributes.height === undefined,
  }
}

/** The object's own children come first, so that its properties win over its template's. */
function withTemplate(instance: Element, template: Element, tilesets: Tilesets): Element {
  const [model] = childrenTagged(template, 'object')
  if (!model) return instance
  const id = integerIn(model, 'gid', 0)
  const gid = String(id && tilesets.idOnMap(id, childrenTagged(template, 'tileset')[0]))
  const attributes = { ...model.attributes, gid, ...instance.attributes }
  return { ...instance, attributes, children: [...instance.children, ...model.children] }
}
