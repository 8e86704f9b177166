import { InputError } from '../../engine/errors.ts'
import { baseName } from '../../engine/simulation/level.ts'
import { cleanLabel } from '../foreign.ts'
import { childrenTagged, type Element, integerIn, numberIn } from './element.ts'
import type { Layer, Point, TiledMap } from './map.ts'
import { TILE_ID_MASK } from './tile-data.ts'

/** An object, measured in cells. */
export interface Shape {
  /** Its name and class, its tile's class and its template's name. */
  labels: string[]
  corners: Point[]
  /** A line, which has no inside. */
  isOpen: boolean
}

interface Tileset {
  firstId: number
  alignment: string
  classes: Map<number, string>
}

const ELLIPSE_CORNERS = 24
const SQUARE = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
]
const CIRCLE = Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
  const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS
  return { x: (1 + Math.cos(angle)) / 2, y: (1 + Math.sin(angle)) / 2 }
})

/** Makes a reader of this map's objects. */
export function shapeReader(map: TiledMap): (object: Element, layer: Layer) => Shape {
  const tilesets = map.tilesets.map(readTileset)
  const isIsometric = map.orientation === 'isometric'
  // An isometric map measures both axes in the height of a tile.
  const cell = { x: isIsometric ? map.tile.height : map.tile.width, y: map.tile.height }

  return (object, { offset }) => {
    const id = integerIn(object, 'gid', 0) & TILE_ID_MASK
    const tileset = id === 0 ? undefined : tilesets.findLast(({ firstId }) => firstId <= id)
    const { name, template } = object.attributes
    const labels = [name, classOf(object), tileset?.classes.get(id - tileset.firstId), template && baseName(template)]
    const path = object.children.find(({ tag }) => tag === 'polygon' || tag === 'polyline')
    let points: Point[]
    if (path) points = readPoints(path)
    // There a tile's picture stands upright on the near corner of its cell.
    else if (id !== 0 && isIsometric) points = box(SQUARE, cell, 'bottomright')
    else {
      const size = { x: numberIn(object, 'width', 0), y: numberIn(object, 'height', 0) }
      if (id === 0) points = box(childrenTagged(object, 'ellipse').length > 0 ? CIRCLE : SQUARE, size, 'topleft')
      else points = box(SQUARE, { x: size.x || cell.x, y: size.y || cell.y }, tileset?.alignment ?? 'bottomleft')
    }
    const origin = { x: numberIn(object, 'x', 0), y: numberIn(object, 'y', 0) }
    const angle = (numberIn(object, 'rotation', 0) * Math.PI) / 180
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    const corners = points.map(({ x, y }) => ({
      x: offset.x + snap((origin.x + x * cos - y * sin) / cell.x),
      y: offset.y + snap((origin.y + x * sin + y * cos) / cell.y),
    }))
    return { labels: labels.map((label) => cleanLabel(label ?? '')), corners, isOpen: path?.tag === 'polyline' }
  }
}

/** Engines differ in the last digits of a sine, which must not move a corner into the next cell. */
function snap(value: number): number {
  return Math.round(value * 4096) / 4096
}

/** Tiled 1.9 wrote "class" where versions before and after it write "type". */
function classOf({ attributes }: Element): string {
  return attributes.type || attributes.class || ''
}

function readTileset(tileset: Element): Tileset {
  const { objectalignment = 'unspecified' } = tileset.attributes
  return {
    firstId: integerIn(tileset, 'firstgid', 1),
    alignment: objectalignment === 'unspecified' ? 'bottomleft' : objectalignment,
    classes: new Map(childrenTagged(tileset, 'tile').map((tile) => [integerIn(tile, 'id', 0), classOf(tile)])),
  }
}

/** A unit outline scaled to `size`, with the origin at the named edge or corner. */
function box(outline: readonly Point[], size: Point, origin: string): Point[] {
  const left = origin.endsWith('left') ? 0 : origin.endsWith('right') ? 1 : 0.5
  const top = origin.startsWith('top') ? 0 : origin.startsWith('bottom') ? 1 : 0.5
  return outline.map(({ x, y }) => ({ x: (x - left) * size.x, y: (y - top) * size.y }))
}

function readPoints({ tag, attributes, place }: Element): Point[] {
  return (attributes.points ?? '')
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [x, y] = pair.split(',', 2).map(Number)
      if (Math.abs(x) + Math.abs(y) < 2 ** 32) return { x, y }
      throw new InputError(`The points of this ${tag} must be pairs of numbers.`, place())
    })
}
