// The ways to choose the layers and tiles of a map that are its walls.
import { InputError } from '../../engine/errors.ts'
import { quote } from '../../engine/text/wording.ts'
import { asked, type Job } from '../foreign.ts'
import { CELL } from '../maze.ts'
import { askWhich, openBestReading, PENALTY, type Reading } from '../readings.ts'
import { borderCells } from '../regions.ts'
import { listNames } from '../report.ts'
import { drawMap, type Layer, type TileMap, type Walls } from './draw.ts'
import {
  isCollisionName,
  isPickupName,
  isSceneryName,
  isWallName,
  layerName,
  layersNamed,
  markerNamed,
} from './names.ts'
import { readTileList, writeTileList } from './tile-ids.ts'

/** The values of `wallTiles` that are not lists of tiles, with what they add to the label of a choice. */
const RULES: Record<string, string> = { marked: '', named: ', every tile', all: ', every tile', none: 'Objects only' }
/** A layer with tiles in this much of the map may hold the floor as well as the walls. */
const DENSE_SHARE = 0.4
/** Tiles that take less of a layer than this are not its floor. */
const LEAST_FLOOR_SHARE = 0.1
const FLOORS_TRIED = 3
const LONGEST_SETTING = 200

/** Whether a tile is among those that `wallTiles` lists, if it lists any. */
export function tilesAskedFor(job: Job): ((id: number) => boolean) | undefined {
  const text = asked(job, 'wallTiles').toLowerCase()
  return text === '' || Object.hasOwn(RULES, text) ? undefined : readTileList(text)
}

export function convertTileMap(map: TileMap, job: Job): string {
  const usable = map.layers.filter((layer) => layer.isTiles || layer.objects.length > 0)
  if (usable.length === 0) throw new InputError('The map has no layer of tiles or objects.')
  const [names, rule] = [asked(job, 'wallLayer'), asked(job, 'wallTiles').toLowerCase()]
  const { missing } = job.report
  const lacking = missing.length > 0 ? `The map came without ${listNames(missing)}, which may mark its walls. ` : ''
  const question = `${lacking}Which ${usable.length > 1 ? 'layer holds the' : 'tiles are'} walls?`
  const readings = new Readings(map, usable, job)
  const instead = (reason: string): InputError => {
    const error = askWhich(readings.ofMap(''), job, question, reason)
    return error.choices.length > 0 ? error : new InputError(reason)
  }
  if (names === '') return openBestReading(readings.ofMap(rule), job, question)
  const layers = layersNamed(usable, names)
  if (!layers) throw instead(`The map has no layer ${quote(names)}.`)
  try {
    return openBestReading(readings.ofLayers(layers, rule), job, 'Which tiles are walls?')
  } catch (error) {
    throw error instanceof InputError && /no floor/.test(error.reason) ? instead(error.reason) : error
  }
}

class Readings {
  private readonly counts = new Map<Layer, Int32Array>()

  constructor(
    private readonly map: TileMap,
    private readonly usable: readonly Layer[],
    private readonly job: Job,
  ) {}

  /** With no layer asked for. `rule` is the value of `wallTiles`. */
  ofMap(rule: string): Reading[] {
    const candidates = this.usable.filter(({ labels }) => markerNamed(labels) === undefined)
    const tiled = candidates.filter(({ isTiles }) => isTiles)
    const allNamed = this.usable.filter(({ labels }) => labels.some(isWallName))
    // Tiles drawn for collisions have the last word: the layers of walls beside them are only for show.
    const hasCollisionTiles = allNamed.some((layer) => layer.isTiles && layer.labels.some(isCollisionName))
    const named = allNamed.filter(({ labels }) => !hasCollisionTiles || labels.some(isCollisionName))
    if (rule === 'none' || !(rule === '' || Object.hasOwn(RULES, rule))) {
      return [this.reading(union(tiled, named), rule, PENALTY.none, false)]
    }
    const marked = rule === 'all' ? [] : tiled.filter((layer) => hasMarks(layer) && !layer.labels.some(isPickupName))
    const base = union(marked, named)
    if (base.length > 0 && rule !== '') return [this.reading(base, rule, PENALTY.none, false)]
    const alone = (layer: Layer, penalty: number): Reading => this.reading([layer], rule || 'marked', penalty)
    const others = candidates.filter((layer) => !base.includes(layer))
    const lastResorts = others
      .filter(({ isTiles, objects }) => (isTiles ? base.length > 0 : objects.some(({ isPoint }) => !isPoint)))
      .map((layer) => alone(layer, PENALTY.lastResort))
    const solid = (): Layer[] =>
      others.filter((layer) => layer.isTiles && !layer.labels.some(isSceneryName) && this.filledShare(layer) < 1)

    if (base.length > 0) {
      // A few collision shapes do not show that the author marked every wall.
      const isWeak = named.length === 0 && marked.every(isMarkedByShapesOnly)
      const marks = isWeak ? marked.reduce((sum, layer) => sum + this.tally(layer).marked, 0) : Infinity
      const wider = solid().map((layer) =>
        this.reading([...base, layer], 'marked', this.tally(layer).all > marks ? PENALTY.unusual : PENALTY.unlikely),
      )
      return [...this.ofLayers(base, '', false), ...wider, ...lastResorts]
    }
    const readings = tiled.map((layer) => alone(layer, PENALTY.none))
    if (tiled.length > 1 && solid().length > 1) readings.push(this.reading(solid(), 'all', PENALTY.unusual))
    if (this.usable.some(({ objects }) => objects.some(({ thing }) => thing === CELL.wall))) {
      readings.push(this.reading([], 'none', tiled.length > 0 ? PENALTY.unlikely : PENALTY.none, false))
    }
    const [fullest] = tiled.toSorted((one, other) => this.filledShare(other) - this.filledShare(one))
    if (fullest && rule === '' && this.filledShare(fullest) >= DENSE_SHARE) {
      const isPlain = tiled.length === 1 && this.filledShare(fullest) === 1
      readings.push(...this.byFloorTile(fullest, isPlain ? PENALTY.none : PENALTY.unlikely))
    }
    return readings.length + lastResorts.length > 0
      ? [...readings, ...lastResorts]
      : [this.reading([], 'none', 0, false)]
  }

  /** With the layers settled, which leaves only their tiles in doubt. */
  ofLayers(layers: Layer[], rule: string, namesLayers = true): Reading[] {
    const reading = (tiles: string, penalty: number): Reading => this.reading(layers, tiles, penalty, namesLayers)
    if (rule !== '') return [reading(rule, PENALTY.none)]
    const [only, another] = layers.filter(({ isTiles }) => isTiles)
    if (only && !another && !hasMarks(only) && this.filledShare(only) === 1) {
      return [reading('marked', PENALTY.none), ...this.byFloorTile(only, PENALTY.none)]
    }
    const mixed = layers.filter((layer) => hasMarks(layer) && this.tally(layer).marked < this.tally(layer).all)
    const isMostlyUnmarked = (layer: Layer): boolean => 2 * this.tally(layer).marked < this.tally(layer).all
    const named = mixed.filter(({ labels }) => labels.some(isWallName))
    if (named.some(isMostlyUnmarked)) {
      const penalty = named.every(isMarkedByShapesOnly) ? PENALTY.unlikely : PENALTY.unusual
      return [reading('named', PENALTY.none), reading('marked', penalty)]
    }
    const readings = [reading('marked', PENALTY.none)]
    if (named.length > 0) readings.push(reading('named', PENALTY.unlikely))
    if (layers.some(({ labels }) => labels.some(isWallName))) return readings
    const shaped = mixed.filter((layer) => isMarkedByShapesOnly(layer) && isMostlyUnmarked(layer))
    return [...readings, ...shaped.map((layer) => this.reading([layer], 'all', PENALTY.unusual))]
  }

  /** For a layer that holds floor and walls alike: its border's tiles are the walls, or all but one or two common ones. */
  private byFloorTile(layer: Layer, penalty: number): Reading[] {
    const { tiles, ids } = layer.sorter
    if (ids.size >= tiles.length) return []
    const counts = this.countsOf(layer)
    const kinds = [...tiles.keys()].slice(1).sort((one, other) => counts[other] - counts[one])
    const [stamp] = layer.stamps
    if (!stamp) return []
    const onBorder = new Set(borderCells(stamp).map((cell) => stamp.kinds[cell]))
    const likely = kinds.slice(0, FLOORS_TRIED)
    const floors = [
      ...likely.flatMap((kind, index) => [[kind], ...likely.slice(index + 1).map((other) => [kind, other])]),
      kinds.filter((kind) => !onBorder.has(kind)),
    ].filter((floor) => floor.reduce((sum, kind) => sum + counts[kind], 0) >= LEAST_FLOOR_SHARE * this.tally(layer).all)
    const write = (some: number[]): string => writeTileList(some.map((kind) => tiles[kind].id))
    return [...new Map(floors.map((floor) => [write(kinds.filter((kind) => !floor.includes(kind))), floor]))]
      .filter(([walls]) => walls !== '' && walls.length <= LONGEST_SETTING)
      .map(([walls, floor]) => ({
        ...this.reading([layer], walls, penalty + (floor.length > 1 ? PENALTY.unusual : 0)),
        label: `All tiles but ${write(floor)}`,
        isReversible: kinds.length === 2,
      }))
  }

  /** `namesLayers` is false where the layers follow from the map, so that `wallTiles` alone picks the reading. */
  private reading(layers: Layer[], rule: string, penalty: number, namesLayers = true): Reading {
    const names = [...new Set(layers.map(layerName))]
    const isListed = Object.hasOwn(RULES, rule) ? undefined : readTileList(rule)
    if (isListed && !layers.some(({ sorter }) => [...sorter.ids.keys()].some(isListed))) {
      const tiles = writeTileList(layers.flatMap(({ sorter }) => [...sorter.ids.keys()])).slice(0, LONGEST_SETTING)
      throw new InputError(`No tile that wallTiles lists is there. The tiles are ${tiles}.`)
    }
    const isWhole = (layer: Layer): boolean =>
      !layer.isTiles ||
      rule === 'all' ||
      (rule === 'marked' && !hasMarks(layer)) ||
      (rule === 'named' && (!hasMarks(layer) || layer.labels.some(isWallName)))
    const walls: Walls = {
      layers,
      whole: new Set(layers.filter(isWhole)),
      isAskedFor: namesLayers,
      isWall: ({ id, thing }, layer) => {
        if (isListed || rule === 'none') return !!isListed?.(id)
        if (!walls.whole.has(layer)) return thing === CELL.wall
        return thing === undefined || thing === CELL.wall || (thing === CELL.floor && rule === 'all')
      },
    }
    // A layer that leaves no doubt of its tiles is picked by its name alone.
    const needsRule = !namesLayers || layers.some(hasMarks) || isListed !== undefined
    return {
      label: names.join(' + ') + (needsRule ? (RULES[rule] ?? `, tiles ${rule}`) : ''),
      settings: { ...(namesLayers && { wallLayer: names.join(',') }), ...(needsRule && { wallTiles: rule }) },
      penalty,
      draw: (report) => drawMap(this.map, walls, { ...this.job, report }),
    }
  }

  private filledShare(layer: Layer): number {
    const { size } = this.map
    const cells = size ? size.width * size.height : layer.stamps.reduce((sum, { kinds }) => sum + kinds.length, 0)
    return Math.min(1, this.tally(layer).all / (cells || 1))
  }

  private tally(layer: Layer): { all: number; marked: number } {
    const counts = this.countsOf(layer)
    const total = { all: 0, marked: 0 }
    for (const [kind, { thing }] of layer.sorter.tiles.entries()) {
      if (kind > 0) total.all += counts[kind]
      if (thing === CELL.wall) total.marked += counts[kind]
    }
    return total
  }

  private countsOf(layer: Layer): Int32Array {
    let counts = this.counts.get(layer)
    if (counts) return counts
    counts = new Int32Array(layer.sorter.tiles.length)
    for (const { kinds } of layer.stamps) for (let index = 0; index < kinds.length; index++) counts[kinds[index]]++
    this.counts.set(layer, counts)
    return counts
  }
}

function hasMarks({ sorter }: Layer): boolean {
  return sorter.tiles.some(({ thing }) => thing === CELL.wall)
}

function isMarkedByShapesOnly({ sorter }: Layer): boolean {
  return sorter.tiles.every(({ thing, isByShape }) => thing !== CELL.wall || isByShape)
}

function union(some: readonly Layer[], others: readonly Layer[]): Layer[] {
  return [...new Set([...some, ...others])]
}
