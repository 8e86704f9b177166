// Turns a map of layers, from Tiled or LDtk, into a maze, once its walls have been chosen.
import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import type { GridSize } from '../../engine/space/grid.ts'
import { pluralize } from '../../engine/text/wording.ts'
import type { Job } from '../foreign.ts'
import { CELL, type ForeignMaze } from '../maze.ts'
import { listNames } from '../report.ts'
import { type Area, areaOf, Bounds, middleCell, type Shape, type Stamp, TileGrid } from './board.ts'
import { isCollisionName, layerName, markerNamed, type NamedLayer, SPAWN } from './names.ts'
import { wallOutside } from './outside.ts'
import { type Tile, type TileSorter, writeTileList } from './tile-ids.ts'

export interface TileMap {
  title?: string
  /** Absent for an infinite map. */
  size?: GridSize
  layers: Layer[]
}

export interface Layer extends NamedLayer {
  isTiles: boolean
  stamps: Stamp[]
  sorter: TileSorter
  objects: MapObject[]
}

export interface MapObject {
  name: string
  shape: Shape
  /** The parts of it that block the way, if not the whole. */
  solids?: Shape[]
  /** What its own name, class or properties make of it. */
  thing: number | undefined
  /** It says what it is, even if that means nothing here, so its layer's name does not apply to it. */
  hasClass: boolean
  isPoint?: boolean
  /** Its template is missing, so its place may be its top or its foot. */
  isUnmeasured?: boolean
}

export interface Walls {
  layers: readonly Layer[]
  /** Those in which whatever does not say otherwise is a wall. */
  whole: Set<Layer>
  /** The layers were picked by name, so even an object with a class of its own is a wall there. */
  isAskedFor: boolean
  isWall(tile: Tile, layer: Layer): boolean
}

/** What a layer puts on the board. A thing is a kind of cell, or nothing for scenery. */
interface Plan {
  layer: Layer
  /** By the kinds of its tiles. */
  things: (number | undefined)[]
  objects: MapObject[]
}

/** Where two markers share a cell, the earlier one stays. */
const MARKERS = [CELL.exit, CELL.player, CELL.ghost]
const MOST_TILES_OFFERED = 6
const LONGEST_LIST = 60

export function drawMap({ title, size, layers }: TileMap, walls: Walls, job: Job): ForeignMaze {
  const plans = settleSpawns(layers.map((layer) => planLayer(layer, walls)))
  const area = size ? { x: 0, y: 0, ...size } : usedArea(plans)
  const { x, y, width, height } = area
  checkBoardSize(width, height, job.legend.maxSide)
  const board = new TileGrid(area)
  drawAll(board, plans, CELL.wall)
  const used = plans.filter(({ layer, things }) => walls.whole.has(layer) || things.includes(CELL.wall))
  const source = listNames([...new Set(used.map(({ layer }) => layerName(layer)))]) || 'its objects'
  if (!board.cells.includes(CELL.floor))
    throw new InputError(`The map has no floor: every cell is a wall in ${source}.`)
  for (const marker of MARKERS) drawAll(board, plans, marker)

  const { report } = job
  report.guess(`The walls come from ${source}.`, {
    key: 'wallLayer',
    question: 'Which layer holds the walls?',
    chosen: used.length === 1 ? layerName(used[0].layer) : undefined,
    choices: [...new Set(layers.filter(({ isTiles, objects }) => isTiles || objects.length > 0).map(layerName))],
  })
  reportTiles(used, job)
  wallOutside(board, layers, walls, job)
  if (!size)
    report.note(`The map is infinite: it was cut to the ${width}×${height} cells in use, from its (${x}, ${y}).`)
  for (const loss of describeLosses(plans, board)) report.note(loss)
  const places = layers.flatMap(({ objects }) =>
    objects.flatMap(({ name, shape, thing }) => {
      const cell = middleCell(shape)
      return name && thing !== CELL.wall && !board.isWall(cell.x, cell.y) ? { name, x: cell.x - x, y: cell.y - y } : []
    }),
  )
  return { title, width, height, cells: board.cells, places, wallsOpened: board.counts.onWalls }
}

/** What a tile or an object says of itself wins over the name of its layer. */
function planLayer(layer: Layer, { layers, whole, isAskedFor, isWall }: Walls): Plan {
  const isChosen = layers.includes(layer)
  const marker = isChosen ? undefined : markerNamed(layer.labels)
  const ofTile = (tile: Tile, kind: number): number | undefined => {
    if (kind === 0) return undefined
    if (isChosen && isWall(tile, layer)) return CELL.wall
    if (tile.thing === SPAWN) return marker ?? SPAWN
    return tile.thing === undefined || tile.thing <= CELL.wall ? marker : tile.thing
  }
  // In a layer such as "Obstacles" that holds the player too, an object's name says what it is.
  const isMixed = !layer.labels.some(isCollisionName) && layer.objects.some(({ thing = 0 }) => thing > CELL.wall)
  const ofObject = ({ name, thing, hasClass }: MapObject): number | undefined => {
    if (thing === SPAWN) return marker ?? SPAWN
    if (thing !== undefined) return thing === CELL.floor ? undefined : thing
    if (whole.has(layer)) return isAskedFor || !(hasClass || (isMixed && name)) ? CELL.wall : undefined
    return hasClass ? undefined : marker
  }
  const objects = layer.objects.map((object) => ({ ...object, thing: ofObject(object) }))
  return { layer, things: layer.sorter.tiles.map(ofTile), objects }
}

function settleSpawns(plans: Plan[]): Plan[] {
  const hasStart = plans.some(
    ({ things, objects }) => things.includes(CELL.player) || objects.some(({ thing }) => thing === CELL.player),
  )
  const spawn = hasStart ? undefined : CELL.player
  for (const plan of plans) {
    plan.things = plan.things.map((thing) => (thing === SPAWN ? spawn : thing))
    for (const object of plan.objects) if (object.thing === SPAWN) object.thing = spawn
  }
  return plans
}

function drawAll(board: TileGrid, plans: readonly Plan[], wanted: number): void {
  for (const { layer, things, objects } of plans) {
    const covers = layer.sorter.tiles.map(({ covers }, kind) =>
      wanted === CELL.wall && things[kind] === wanted ? covers : undefined,
    )
    const chosen = Uint8Array.from(things, (thing, kind) => Number(thing === wanted && !covers[kind]))
    if (chosen.includes(1)) for (const stamp of layer.stamps) board.stamp(stamp, chosen, wanted)
    if (covers.some(Boolean)) for (const stamp of layer.stamps) board.wallCovered(stamp, covers)
    for (const object of objects) if (object.thing === wanted) drawObject(board, object, wanted)
  }
}

function drawObject(board: TileGrid, { shape, solids, isUnmeasured }: MapObject, thing: number): void {
  if (thing === CELL.wall) for (const solid of solids ?? [shape]) board.wall(solid)
  else {
    const { x, y } = middleCell(shape)
    // A tile object is placed by its foot, and any other by its top.
    const standsAbove = isUnmeasured && board.isWall(x, y) && !board.isWall(x, y - 1)
    board.put(x, standsAbove ? y - 1 : y, thing)
  }
}

/** Chunks are padded with empty cells, which would put a false corridor round the maze. */
function usedArea(plans: readonly Plan[]): Area {
  const bounds = new Bounds()
  for (const { layer, objects } of plans) {
    for (const stamp of layer.stamps) bounds.addStamp(stamp)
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

function reportTiles(plans: readonly Plan[], { report }: Job): void {
  const [all, walls] = [new Set<number>(), new Set<number>()]
  for (const { layer, things } of plans) {
    for (const [id, kind] of layer.sorter.ids) {
      all.add(id)
      if (things[kind] === CELL.wall) walls.add(id)
    }
  }
  if (all.size < 2) return
  const list = walls.size < all.size ? writeTileList(walls) : 'all'
  const isShort = list.length <= LONGEST_LIST
  const singles = all.size > MOST_TILES_OFFERED ? [] : [...all].sort((one, other) => one - other).map(String)
  const numbered = `The walls are the tiles numbered ${isShort ? list : `${list.slice(0, LONGEST_LIST)}…`}.`
  report.guess(list === 'all' ? 'Every tile there is a wall.' : numbered, {
    key: 'wallTiles',
    chosen: list,
    question: 'Which tiles are walls?',
    choices: [...new Set([...(list && isShort ? [list] : []), 'all', ...singles])],
  })
}

function* describeLosses(plans: readonly Plan[], { counts }: TileGrid): Generator<string> {
  const scenery = plans.filter(({ things }) => things.length > 1 && things.every((thing) => thing === undefined))
  if (scenery.length > 0) yield `Left out as scenery: ${listNames(scenery.map(({ layer }) => layerName(layer)))}.`
  const objects = plans.flatMap((plan) => plan.objects)
  const unused = objects.filter(({ thing }) => thing === undefined).length
  if (unused > 0)
    yield `Left out ${pluralize(unused, 'object')} not named or classed as a wall, a start, an exit or a ghost.`
  const unmeasured = objects.filter(({ thing, isUnmeasured }) => isUnmeasured && thing !== undefined).length
  if (unmeasured > 0)
    yield `The template's size is unknown for ${pluralize(unmeasured, 'object')}, which may be a cell out.`
  if (counts.outside > 0)
    yield `Left out ${pluralize(counts.outside, 'wall or marker', 'walls or markers')} off the map.`
  if (counts.onWalls > 0) yield `Opened ${pluralize(counts.onWalls, 'wall')} where a start, an exit or a ghost stands.`
  if (counts.onMarkers > 0) yield `Left out ${pluralize(counts.onMarkers, 'marker')} whose cell another had taken.`
}
