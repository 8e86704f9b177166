import { atPlace, InputError } from '../../engine/errors.ts'
import { checkBoardSize, checkUnpackedSize } from '../../engine/limits.ts'
import type { GridSize } from '../../engine/space/grid.ts'
import { quote } from '../../engine/text/wording.ts'
import { cleanLabel } from '../foreign.ts'
import type { Point } from '../tile-map/board.ts'
import type { NamedLayer } from '../tile-map/names.ts'
import { BYTES_PER_TILE } from '../tile-map/tile-ids.ts'
import { blocksWay, childrenTagged, type Element, integerIn, kindsOf, numberIn } from './element.ts'

/** A rectangle of tiles, not yet decoded: a whole layer, or one chunk of an infinite one. */
interface Block extends Point, GridSize {
  element: Element
  data: Element
}

export interface TiledLayer extends NamedLayer {
  isTiles: boolean
  /** In cells, its groups' offsets included. */
  offset: Point
  blocks: Block[]
  objects: Element[]
}

export interface TiledMap {
  /** Absent for an infinite map. */
  size?: GridSize
  orientation: string
  tile: GridSize
  layers: TiledLayer[]
  tilesets: Element[]
}

/** The others, staggered and hexagonal, shift every second row or column. */
const SQUARE_ORIENTATIONS = ['orthogonal', 'isometric', 'oblique']

/** Flattens the groups of a map, and checks every declared size before any tile is decoded. */
export function readMap(root: Element, maxSide: number): TiledMap {
  const orientation = root.attributes.orientation?.toLowerCase() ?? 'orthogonal'
  if (!SQUARE_ORIENTATIONS.includes(orientation)) {
    const reason = `A ${quote(orientation)} map is no square maze: its grid is not square. Use an orthogonal map.`
    throw new InputError(reason, root.place())
  }
  const isInfinite = /^(1|true)$/i.test(root.attributes.infinite ?? '')
  const map: TiledMap = {
    size: isInfinite ? undefined : readSize(root, maxSide),
    orientation,
    tile: { width: integerIn(root, 'tilewidth', 1, 1), height: integerIn(root, 'tileheight', 1, 1) },
    layers: [],
    tilesets: childrenTagged(root, 'tileset'),
  }
  addLayers(map, root, { path: [], labels: [], offset: { x: 0, y: 0 } }, maxSide)
  const blocks = map.layers.flatMap((layer) => layer.blocks)
  checkUnpackedSize(blocks.reduce((bytes, { width, height }) => bytes + width * height * BYTES_PER_TILE, 0))
  return map
}

function readSize(element: Element, maxSide: number, fallback?: GridSize): GridSize {
  const width = integerIn(element, 'width', fallback?.width, 1)
  const height = integerIn(element, 'height', fallback?.height, 1)
  atPlace(element.place, () => checkBoardSize(width, height, maxSide))
  return { width, height }
}

function addLayers(
  map: TiledMap,
  parent: Element,
  outer: Pick<TiledLayer, 'path' | 'labels' | 'offset'>,
  maxSide: number,
): void {
  for (const element of parent.children) {
    const { tag, attributes } = element
    if (tag !== 'layer' && tag !== 'objectgroup' && tag !== 'group') continue
    const name = cleanLabel(attributes.name ?? '') || `Unnamed ${map.layers.length + 1}`
    const shift = screenToCells(map, numberIn(element, 'offsetx', 0), numberIn(element, 'offsety', 0))
    const inner = {
      path: [...outer.path, name],
      labels: [
        name,
        cleanLabel(attributes.class ?? ''),
        ...kindsOf(element),
        ...(blocksWay(element) ? ['solid'] : []),
        ...outer.labels,
      ],
      offset: { x: outer.offset.x + shift.x, y: outer.offset.y + shift.y },
    }
    if (tag === 'group') addLayers(map, element, inner, maxSide)
    else {
      const blocks = childrenTagged(element, 'data').flatMap((data) => blocksOf(map, element, data, maxSide))
      map.layers.push({ ...inner, isTiles: tag === 'layer', blocks, objects: childrenTagged(element, 'object') })
    }
  }
}

export function screenToCells({ orientation, tile }: TiledMap, left: number, top: number): Point {
  const [x, y] = [left / tile.width, top / tile.height]
  return orientation === 'isometric' ? { x: y + x, y: y - x } : { x, y }
}

function blocksOf(map: TiledMap, layer: Element, data: Element, maxSide: number): Block[] {
  const chunks = childrenTagged(data, 'chunk')
  const isChunked = chunks.length > 0 || (!map.size && !data.tiles?.text.trim())
  return (isChunked ? chunks : [layer]).map((element) => ({
    x: integerIn(element, 'x', 0),
    y: integerIn(element, 'y', 0),
    ...readSize(element, maxSide, isChunked ? undefined : map.size),
    element: isChunked ? element : data,
    data,
  }))
}
