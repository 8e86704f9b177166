import { InputError } from '../../engine/errors.ts'
import { childrenTagged, type Element, numberIn } from './element.ts'
import { type Layer, type Point, screenToCells, type TiledMap } from './map.ts'

/** An object, measured in cells. */
export interface Shape {
  corners: Point[]
  /** A line, which has no inside. */
  isOpen: boolean
  /** The middle line of a thin bar that slopes, which may pass between the middles of all its cells. */
  spine?: Point[]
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

/** `alignment` is its tileset's, if the object is a tile. */
export function shapeOf(object: Element, { offset }: Layer, map: TiledMap, alignment?: string): Shape {
  const isIsometric = map.orientation === 'isometric'
  // An isometric map measures both axes in the height of a tile.
  const cell = { x: isIsometric ? map.tile.height : map.tile.width, y: map.tile.height }
  const origin = { x: numberIn(object, 'x', 0), y: numberIn(object, 'y', 0) }
  const degrees = numberIn(object, 'rotation', 0)
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  const place = (points: Point[]): Point[] =>
    points.map(({ x, y }) => ({
      x: offset.x + snap((origin.x + x * cos - y * sin) / cell.x),
      y: offset.y + snap((origin.y + x * sin + y * cos) / cell.y),
    }))

  const path = object.children.find(({ tag }) => tag === 'polygon' || tag === 'polyline')
  if (path) return { corners: place(readPoints(path)), isOpen: path.tag === 'polyline' }
  const size = { x: numberIn(object, 'width', 0), y: numberIn(object, 'height', 0) }
  if (alignment !== undefined) {
    const picture = { x: size.x || map.tile.width, y: size.y || map.tile.height }
    const outline = isIsometric
      ? footprint(map, picture, alignment || 'bottom')
      : box(SQUARE, picture, alignment || 'bottomleft')
    return { corners: place(outline), isOpen: false }
  }
  const corners = place(box(childrenTagged(object, 'ellipse').length > 0 ? CIRCLE : SQUARE, size, 'topleft'))
  const isSlopingBar = degrees % 90 !== 0 && Math.min(size.x / cell.x, size.y / cell.y) < 1
  const middle =
    size.x > size.y
      ? [
          { x: 0, y: 0.5 },
          { x: 1, y: 0.5 },
        ]
      : [
          { x: 0.5, y: 0 },
          { x: 0.5, y: 1 },
        ]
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
