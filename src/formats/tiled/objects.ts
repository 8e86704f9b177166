import { InputError } from '../../engine/errors.ts'
import type { Point, Shape } from '../tile-map/board.ts'
import { childrenTagged, type Element, integerIn, numberIn } from './element.ts'
import { screenToCells, type TiledMap } from './map.ts'

/** How a tile is drawn, in pixels. */
export interface TilePicture {
  size: Point
  offset: Point
  /** Of the tile as an object. Empty for the map's usual one. */
  alignment: string
  /** Its collision shapes, from the picture's top left corner. */
  shapes: Element[]
}

/** Only a layer's offset matters here. */
interface Shifted {
  offset: Point
}

const [FLIPS_ACROSS, FLIPS_DOWN] = [1 << 31, 1 << 30]
const ELLIPSE_CORNERS = 24
const SQUARE = [0, 1, 1, 0].map((x, corner) => ({ x, y: corner >> 1 }))
const CIRCLE = Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
  const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS
  return { x: (1 + Math.cos(angle)) / 2, y: (1 + Math.sin(angle)) / 2 }
})

/** `tile` is given if the object is one. */
export function shapeOf(object: Element, layer: Shifted, map: TiledMap, tile?: TilePicture): Shape {
  const place = placer(object, layer, map)
  if (!tile) return outlineOf(object, cellOf(map), place)
  const size = drawnSize(object, tile)
  const outline =
    map.orientation === 'isometric'
      ? footprint(map, size, tile.alignment || 'bottom')
      : SQUARE.map((corner) => inPicture(corner, size, tile))
  return { corners: place(outline), isOpen: false }
}

/** The collision shapes of a tile object, stretched, flipped and turned as it is. */
export function solidsOf(object: Element, layer: Shifted, map: TiledMap, tile: TilePicture): Shape[] | undefined {
  if (tile.shapes.length === 0 || map.orientation === 'isometric') return undefined
  const [place, size, flips] = [placer(object, layer, map), drawnSize(object, tile), integerIn(object, 'gid', 0)]
  const flip = (share: number, bit: number): number => (flips & bit ? 1 - share : share)
  const onMap = ({ x, y }: Point): Point =>
    inPicture({ x: flip(x / tile.size.x, FLIPS_ACROSS), y: flip(y / tile.size.y, FLIPS_DOWN) }, size, tile)
  return tile.shapes.map((shape) => outlineOf(shape, cellOf(map), (points) => place(turned(shape, points).map(onMap))))
}

function drawnSize(object: Element, { size }: TilePicture): Point {
  return { x: numberIn(object, 'width', 0) || size.x, y: numberIn(object, 'height', 0) || size.y }
}

/** A point given as shares of a picture's sides, in pixels from the object's own place. */
function inPicture(point: Point, size: Point, tile: TilePicture): Point {
  const [{ x, y }] = box([point], size, tile.alignment || 'bottomleft')
  return { x: x + (tile.offset.x * size.x) / tile.size.x, y: y + (tile.offset.y * size.y) / tile.size.y }
}

/** An isometric map measures both axes in the height of a tile. */
function cellOf({ orientation, tile }: TiledMap): Point {
  return { x: orientation === 'isometric' ? tile.height : tile.width, y: tile.height }
}

/** Takes pixels from an object's own place to cells of the map. */
function placer(object: Element, { offset }: Shifted, map: TiledMap): (points: Point[]) => Point[] {
  const cell = cellOf(map)
  return (points) =>
    turned(object, points).map(({ x, y }) => ({ x: offset.x + snap(x / cell.x), y: offset.y + snap(y / cell.y) }))
}

function turned(object: Element, points: readonly Point[]): Point[] {
  const [left, top, degrees] = ['x', 'y', 'rotation'].map((name) => numberIn(object, name, 0))
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  return points.map(({ x, y }) => ({ x: left + x * cos - y * sin, y: top + x * sin + y * cos }))
}

function outlineOf(object: Element, cell: Point, place: (points: Point[]) => Point[]): Shape {
  const path = object.children.find(({ tag }) => tag === 'polygon' || tag === 'polyline')
  if (path) return { corners: place(readPoints(path)), isOpen: path.tag === 'polyline' }
  const size = { x: numberIn(object, 'width', 0), y: numberIn(object, 'height', 0) }
  const corners = place(box(childrenTagged(object, 'ellipse').length > 0 ? CIRCLE : SQUARE, size, 'topleft'))
  const isSlopingBar = numberIn(object, 'rotation', 0) % 90 !== 0 && Math.min(size.x / cell.x, size.y / cell.y) < 1
  const middle = [0, 1].map((end) => (size.x > size.y ? { x: end, y: 0.5 } : { x: 0.5, y: end }))
  return { corners, isOpen: false, spine: isSlopingBar ? place(box(middle, size, 'topleft')) : undefined }
}

/** On an isometric map a tile's picture stands upright, and its cell is the diamond at the middle of its foot. */
function footprint(map: TiledMap, picture: Point, alignment: string): Point[] {
  const [foot] = box([{ x: 0.5, y: 1 }], picture, alignment)
  const nearCorner = screenToCells(map, foot.x, foot.y)
  const side = map.tile.height
  return SQUARE.map(({ x, y }) => ({ x: (nearCorner.x + x - 1) * side, y: (nearCorner.y + y - 1) * side }))
}

/** Engines differ in the last digits of a sine, which must not move a corner into the next cell. */
function snap(value: number): number {
  return Math.round(value * 4096) / 4096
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
