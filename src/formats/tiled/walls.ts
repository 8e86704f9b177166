// Decides which layers and tiles of a map are its walls.
import { InputError } from '../../engine/errors.ts'
import type { Job } from '../foreign.ts'
import { borderCells, CELL } from '../maze.ts'
import {
  isCollisionName,
  layerDoubt,
  layerName,
  layersAskedFor,
  likelyWallLayers,
  markerNamed,
  noWallLayer,
  writeTileList,
} from '../names.ts'
import { ChoiceNeeded, listNames } from '../report.ts'
import { TileSorter } from '../tile-ids.ts'
import { type Area, TileGrid } from './board.ts'
import { type Contents, readStamps } from './contents.ts'

/** Why only some tiles are walls. */
export type TileRule = 'marked' | 'listed' | 'all'

export interface Walls {
  /** Layers in which whatever does not say otherwise is a wall. */
  whole: Set<Contents>
  /** Layers in which only the tiles of the wall kind are. */
  partly: Set<Contents>
  /** The player named the layers, so even an object with a class of its own is a wall there. */
  isAskedFor: boolean
}

const MOST_TILES_OFFERED = 6
const MOST_KINDS = 250
/** The floor of a map that is all tiles takes at least this much of it, and at most this much of its border. */
const FLOOR_SHARE = { ofMap: 0.1, ofBorder: 0.25 }

function usableLayers(contents: readonly Contents[]): Contents[] {
  return contents.filter((layer) => layer.isTiles || layer.things.length > 0)
}

export function chooseWalls(contents: readonly Contents[], rule: TileRule, job: Job): Walls {
  const usable = usableLayers(contents)
  if (usable.length === 0) throw new InputError('The map has no layer of tiles or objects.')
  const askedFor = layersAskedFor(usable, job)
  const candidates = askedFor ?? usable.filter(({ labels }) => markerNamed(labels) === undefined)
  const partly = rule === 'all' ? [] : candidates.filter(({ sorter }) => sorter.kindsMet.has(CELL.wall))
  if (rule === 'listed' && partly.length === 0) {
    const problem = `No tile that wallTiles lists is there. The tiles are ${writeTileList(tilesIn(candidates)).slice(0, 200)}.`
    throw new InputError(problem)
  }
  const isWhole = (layer: Contents): boolean =>
    partly.length === 0 ||
    !layer.isTiles ||
    // A layer made for collisions often holds one blank tile that nobody thought to mark.
    (rule === 'marked' && !partly.includes(layer) && layer.labels.some(isCollisionName))
  const whole = (askedFor ?? likelyWallLayers(usable)).filter(isWhole)
  const hasWallObjects = usable.some(({ things }) => things.some(({ thing }) => thing === CELL.wall))
  if (whole.length + partly.length === 0 && !(hasWallObjects && !candidates.some(({ isTiles }) => isTiles))) {
    throw noWallLayer(usable, job)
  }
  return { whole: new Set(whole), partly: new Set(partly), isAskedFor: askedFor !== undefined }
}

function tilesIn(layers: Iterable<Contents>, kind?: number): number[] {
  const met = [...layers].flatMap(({ sorter }) => [...sorter.met])
  return [...new Set(met.filter((tile) => kind === undefined || tile[1] === kind).map(([id]) => id))]
}

function namesOf({ whole, partly }: Walls): string {
  return listNames([...new Set([...partly, ...whole].map(layerName))]) || 'its objects'
}

export function reportWalls(walls: Walls, contents: readonly Contents[], rule: TileRule, { report }: Job): void {
  const [only, another] = new Set([...walls.partly, ...walls.whole])
  report.guess(`The walls come from ${namesOf(walls)}.`, {
    ...layerDoubt(usableLayers(contents)),
    chosen: only && !another ? layerName(only) : undefined,
  })
  const used = tilesIn([...walls.partly, ...walls.whole])
  if (walls.partly.size === 0 && used.length < 2) return
  const list = writeTileList(tilesIn(walls.partly, CELL.wall))
  const shown = list.length > 60 ? `${list.slice(0, 60)}…` : list
  const some =
    rule === 'marked' ? 'The walls are the tiles marked as solid, numbered' : 'The walls are the tiles numbered'
  const singles = used.length > MOST_TILES_OFFERED ? [] : used.sort((one, other) => one - other).map(String)
  report.guess(walls.partly.size > 0 ? `${some} ${shown}.` : 'Every tile there is a wall.', {
    key: 'wallTiles',
    chosen: list || 'all',
    question: 'Which tiles are walls?',
    choices: [...new Set([...(list && list === shown ? [list] : []), 'all', ...singles])],
  })
}

/** For a layer with a tile in every cell: the tiles round its border, if one other is plainly the floor. */
export async function guessWallTiles(layer: Contents, area: Area): Promise<Set<number> | undefined> {
  if (layer.sorter.met.size > MOST_KINDS) return undefined
  const ids = [0, ...layer.sorter.met.keys()]
  const grid = new TileGrid(area)
  for (const stamp of await readStamps(layer, new TileSorter((id) => ids.indexOf(id)))) grid.copy(stamp)
  const border = borderCells(area)
  const [everywhere, onBorder] = [grid.cells, border.map((cell) => grid.cells[cell])].map((kinds) => {
    const counts = new Int32Array(ids.length)
    for (let index = 0; index < kinds.length; index++) counts[kinds[index]]++
    return counts
  })
  const [floor] = [...ids.keys()]
    .filter((kind) => kind > 0 && onBorder[kind] <= FLOOR_SHARE.ofBorder * border.length)
    .sort((one, other) => everywhere[other] - everywhere[one])
  if (!(everywhere[floor] >= FLOOR_SHARE.ofMap * grid.cells.length)) return undefined
  return new Set(ids.filter((_, kind) => kind > 0 && kind !== floor && onBorder[kind] > 0))
}

/** Says why, and offers whatever else could hold the walls. */
export function noFloor(walls: Walls, contents: readonly Contents[], job: Job): InputError {
  const reason = `The map has no floor: every cell is a wall in ${namesOf(walls)}.`
  const others = usableLayers(contents).filter((layer) => !walls.whole.has(layer) && !walls.partly.has(layer))
  if (others.length > 0) return new ChoiceNeeded(layerDoubt(others, reason), { file: job.file })
  const choices = tilesIn([...walls.whole, ...walls.partly]).map(String)
  if (choices.length < 2) return new InputError(`${reason} Leave the paths empty there.`)
  return new ChoiceNeeded(
    { key: 'wallTiles', question: `${reason} Which tiles are walls?`, choices },
    { file: job.file },
  )
}
