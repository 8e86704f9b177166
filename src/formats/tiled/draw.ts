import type { Settings } from '../../engine/config/settings.ts'
import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import { countOf } from '../../engine/text/wording.ts'
import { CELL, type ForeignMaze } from '../maze.ts'
import { type Area, areaOf, Bounds, middleCell, type Stamp, TileGrid } from './board.ts'
import type { Element } from './element.ts'
import { type Layer, readMap, type TiledMap } from './map.ts'
import { type Shape, shapeReader } from './objects.ts'
import { choiceName, chooseWalls, listNames, markerNamed } from './roles.ts'
import { readTiles } from './tile-data.ts'

/** What a layer holds. A `thing` is a kind of cell, or nothing for scenery. */
interface Contents {
  layer: Layer
  thing: number | undefined
  stamps: Stamp[]
  objects: { shape: Shape; thing: number | undefined }[]
}

/** Where two markers share a cell, the earlier one stays. */
const MARKERS = [CELL.exit, CELL.player, CELL.ghost]

export async function drawMaze(root: Element, maxSide: number, settings: Settings): Promise<ForeignMaze> {
  const map = readMap(root, maxSide)
  const walls = chooseWalls(map.layers, String(settings.wallLayer ?? ''), { file: root.place().file })
  const contents = await readContents(map, new Set(walls))
  const area = map.size ? { x: 0, y: 0, ...map.size } : usedArea(contents)
  checkBoardSize(area.width, area.height, maxSide)

  const board = new TileGrid(area)
  const wallNames = listNames([...new Set(walls.map(choiceName))])
  drawAll(board, contents, CELL.wall)
  if (!board.cells.includes(CELL.floor)) {
    throw new InputError(`The map has no floor: every cell is a wall in ${wallNames}. Leave the paths empty there.`)
  }
  for (const marker of MARKERS) drawAll(board, contents, marker)
  const notes = [`The walls come from ${wallNames}.`, ...describe(map, area), ...describeLosses(contents, board)]
  return { width: area.width, height: area.height, cells: board.cells, notes }
}

async function readContents(map: TiledMap, walls: ReadonlySet<Layer>): Promise<Contents[]> {
  const readShape = shapeReader(map)
  const contents: Contents[] = []
  for (const layer of map.layers) {
    const thing = walls.has(layer) ? CELL.wall : markerNamed(layer.labels)
    const stamps: Stamp[] = []
    for (const { x, y, width, height, element, data } of layer.blocks) {
      const filled = await readTiles(element, data, width * height)
      stamps.push({ x: x + Math.round(layer.offset.x), y: y + Math.round(layer.offset.y), width, height, filled })
    }
    const shapes = layer.objects.map((object) => readShape(object, layer))
    const objects = shapes.map((shape) => ({ shape, thing: markerNamed(shape.labels) ?? thing }))
    contents.push({ layer, thing, stamps, objects })
  }
  return contents
}

function drawAll(board: TileGrid, contents: readonly Contents[], wanted: number): void {
  for (const { thing, stamps, objects } of contents) {
    if (thing === wanted) for (const stamp of stamps) board.stamp(stamp, wanted)
    for (const object of objects) if (object.thing === wanted) drawObject(board, object.shape, wanted)
  }
}

function drawObject(board: TileGrid, shape: Shape, thing: number): void {
  if (thing === CELL.wall) board.wall(shape)
  else {
    const { x, y } = middleCell(shape)
    board.put(x, y, thing)
  }
}

/** Chunks are padded with empty cells, which would put a false corridor round the maze. */
function usedArea(contents: readonly Contents[]): Area {
  const bounds = new Bounds()
  for (const { stamps, objects } of contents) {
    for (const stamp of stamps) bounds.addStamp(stamp)
    for (const { shape, thing } of objects) {
      if (thing === undefined) continue
      const middle = middleCell(shape)
      bounds.add(middle.x, middle.y)
      if (thing !== CELL.wall) continue
      const { x, y, width, height } = areaOf(shape)
      bounds.add(Math.min(middle.x, Math.round(x)), Math.min(middle.y, Math.round(y)))
      bounds.add(Math.max(middle.x, Math.round(x + width) - 1), Math.max(middle.y, Math.round(y + height) - 1))
    }
  }
  const { x, y, width, height } = bounds.area
  if (width < 0) throw new InputError('The map is empty: it has no tiles.')
  return { x, y, width: width + 1, height: height + 1 }
}

function* describe({ size, orientation }: TiledMap, { x, y, width, height }: Area): Generator<string> {
  if (!size) yield `The map is infinite: it was cut to the ${width}×${height} cells in use, from its (${x}, ${y}).`
  if (orientation !== 'orthogonal') yield `The map is ${orientation}: it is played as a square grid, seen from above.`
}

function* describeLosses(contents: readonly Contents[], { counts }: TileGrid): Generator<string> {
  const scenery = contents.filter(({ layer, thing }) => layer.isTiles && thing === undefined)
  if (scenery.length > 0) yield `Left out as scenery: ${listNames(scenery.map(({ layer }) => choiceName(layer)))}.`
  const unused = contents.flatMap(({ objects }) => objects).filter(({ thing }) => thing === undefined).length
  if (unused > 0) yield `Left out ${countOf(unused, 'object')} not named or typed start, player, exit, ghost or npc.`
  if (counts.outside > 0) yield `Left out ${countOf(counts.outside, 'wall or marker', 'walls or markers')} off the map.`
  if (counts.onWalls > 0) yield `Opened ${countOf(counts.onWalls, 'wall')} where a start, an exit or a ghost stands.`
  if (counts.onMarkers > 0) yield `Left out ${countOf(counts.onMarkers, 'marker')} whose cell another had taken.`
}
