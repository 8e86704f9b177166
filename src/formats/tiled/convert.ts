import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import { pluralize } from '../../engine/text/wording.ts'
import type { Job } from '../foreign.ts'
import { CELL, writeMaze } from '../maze.ts'
import { layerName, markerNamed, SPAWN, tilesAskedFor } from '../names.ts'
import { listNames } from '../report.ts'
import { type Area, areaOf, Bounds, middleCell, type Stamp, TileGrid } from './board.ts'
import { type Contents, type MapObject, PLAIN, readContents, type Sources } from './contents.ts'
import { Companions, readDocument } from './documents.ts'
import { readMap } from './map.ts'
import { wallOutside } from './outside.ts'
import { Tilesets } from './tilesets.ts'
import { chooseWalls, guessWallTiles, noFloor, reportWalls, type TileRule, type Walls } from './walls.ts'

/** What a layer puts on the board. A `thing` is a kind of cell, or nothing for scenery. */
interface Plan {
  layer: Contents
  stamps: Stamp[]
  /** By the kinds of tile that it has. */
  tiles: Map<number, number | undefined>
  objects: MapObject[]
}

/** Where two markers share a cell, the earlier one stays. */
const MARKERS = [CELL.exit, CELL.player, CELL.ghost]

export async function convert(source: LevelSource, job: Job): Promise<string> {
  const map = readMap(await readDocument(source, 'map'), job.legend.maxSide)
  const companions = new Companions(job)
  const sources = { map, companions, tilesets: await Tilesets.read(map.tilesets, companions) }
  const listed = tilesAskedFor(job)
  if (typeof listed === 'function') return draw(sources, 'listed', job, listed)
  return draw(sources, listed ?? 'marked', job)
}

async function draw(sources: Sources, rule: TileRule, job: Job, isWall?: (id: number) => boolean): Promise<string> {
  const { size, orientation } = sources.map
  const contents = await readContents(sources, isWall)
  const walls = chooseWalls(contents, rule, job)
  const plans = settleSpawns(contents.map((layer) => planLayer(layer, walls)))
  const area = size ? { x: 0, y: 0, ...size } : usedArea(plans)
  checkBoardSize(area.width, area.height, job.legend.maxSide)

  const board = new TileGrid(area)
  drawAll(board, plans, CELL.wall)
  if (!board.cells.includes(CELL.floor)) {
    const [only, another] = [...walls.whole].filter(({ isTiles }) => isTiles)
    const guessed = rule === 'marked' && only && !another ? await guessWallTiles(only, area) : undefined
    if (!guessed) throw noFloor(walls, contents, job)
    const settings = { ...job.settings, wallLayer: layerName(only) }
    return draw(sources, 'listed', { ...job, settings }, (id) => guessed.has(id))
  }
  for (const marker of MARKERS) drawAll(board, plans, marker)

  const { report } = job
  reportWalls(walls, contents, rule, job)
  wallOutside(board, contents, walls, job)
  const { x, y, width, height } = area
  if (!size)
    report.note(`The map is infinite: it was cut to the ${width}×${height} cells in use, from its (${x}, ${y}).`)
  if (orientation !== 'orthogonal')
    report.note(`The map is ${orientation}: it is played as a square grid, seen from above.`)
  for (const loss of describeLosses(plans, board)) report.note(loss)
  return writeMaze({ width, height, cells: board.cells }, job)
}

/** What a tile or an object says of itself wins over the name of its layer. */
function planLayer(layer: Contents, { whole, partly, isAskedFor }: Walls): Plan {
  const ofLayer = whole.has(layer) ? CELL.wall : partly.has(layer) ? undefined : markerNamed(layer.labels)
  const ofTile = (kind: number): number | undefined => {
    if (kind === CELL.wall && partly.has(layer)) return kind
    return kind === PLAIN || kind === CELL.wall || (kind === SPAWN && ofLayer && ofLayer !== CELL.wall) ? ofLayer : kind
  }
  const ofObject = ({ thing, hasClass }: MapObject): number | undefined => {
    if (thing === SPAWN && ofLayer !== CELL.wall) return ofLayer ?? thing
    return thing ?? (hasClass && !(isAskedFor && whole.has(layer)) ? undefined : ofLayer)
  }
  return {
    layer,
    stamps: layer.stamps,
    tiles: new Map([...layer.sorter.kindsMet].map((kind) => [kind, ofTile(kind)])),
    objects: layer.things.map((object) => ({ ...object, thing: ofObject(object) })),
  }
}

function settleSpawns(plans: Plan[]): Plan[] {
  const hasStart = plans.some(
    ({ tiles, objects }) =>
      [...tiles.values()].includes(CELL.player) || objects.some(({ thing }) => thing === CELL.player),
  )
  const spawn = hasStart ? undefined : CELL.player
  for (const { tiles, objects } of plans) {
    for (const [kind, thing] of tiles) if (thing === SPAWN) tiles.set(kind, spawn)
    for (const object of objects) if (object.thing === SPAWN) object.thing = spawn
  }
  return plans
}

function drawAll(board: TileGrid, plans: readonly Plan[], wanted: number): void {
  for (const { stamps, tiles, objects } of plans) {
    const chosen = Uint8Array.from({ length: PLAIN + 1 }, (_, kind) => Number(tiles.get(kind) === wanted))
    if (chosen.includes(1)) for (const stamp of stamps) board.stamp(stamp, chosen, wanted)
    for (const object of objects) if (object.thing === wanted) drawObject(board, object, wanted)
  }
}

function drawObject(board: TileGrid, { shape, isUnmeasured }: MapObject, thing: number): void {
  if (thing === CELL.wall) board.wall(shape)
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
  for (const { stamps, objects } of plans) {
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

function* describeLosses(plans: readonly Plan[], { counts }: TileGrid): Generator<string> {
  const scenery = plans.filter(
    ({ tiles }) => tiles.size > 0 && [...tiles.values()].every((thing) => thing === undefined),
  )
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
