// A game's own Tiled maps, read by its legend with no guessing. docs/library.md gives the rules.
import type * as z from 'zod'
import { findField } from '../config/fields.ts'
import { readSetting } from '../config/settings.ts'
import { atPlace, InputError } from '../errors.ts'
import { checkBoardSize } from '../limits.ts'
import { unpack } from '../persistence/compression.ts'
import { baseName, type LevelSource } from '../simulation/level.ts'
import { type GridLevel, HEADER_FIELDS, type Legend, type LevelObject } from './grid-level.ts'
import { type Node, readTiledFile, tiledKindOf } from './tiled-file.ts'
import { printable, quote } from './wording.ts'

/** The higher bits flip a tile. */
const TILE_ID = 0xfffffff

/** `companions` are the tilesets and templates that maps keep in files of their own. */
export function readTiledLevel(
  source: LevelSource,
  legend: Legend,
  schema: z.ZodType,
  companions: readonly LevelSource[],
): GridLevel {
  return atPlace({ file: source.name }, () => {
    try {
      return new MapReader(source, legend, companions).read(schema)
    } catch (error) {
      // JSON of the wrong shape fails wherever it is first used.
      throw error instanceof InputError ? error : new InputError('This Tiled map is damaged.')
    }
  })
}

class MapReader {
  private readonly map: Node
  private readonly level: GridLevel
  private readonly tiles = new Map<number, Node>()
  private readonly files = new Map<string, Node>()

  constructor(
    source: LevelSource,
    private readonly legend: Legend,
    private readonly companions: readonly LevelSource[],
  ) {
    this.map = readTiledFile(source)
    const { orientation = 'orthogonal', infinite = 0 } = this.map
    if (orientation !== 'orthogonal' || Number(infinite))
      throw new InputError('A level must be an orthogonal map that is not infinite. Change it in Map Properties.')
    const [width, height] = [numberOf(this.map.width), numberOf(this.map.height)]
    checkBoardSize(width, height, legend.maxSide)
    const header = { source, title: '', plot: '', author: '', settings: {}, annotations: [] }
    this.level = { ...header, width, height, cells: new Uint8Array(width * height), rowLines: [], objects: [] }
  }

  read(schema: z.ZodType): GridLevel {
    const { map, level, legend } = this
    for (const [key, value] of Object.entries(propertiesOf(map))) {
      const field = HEADER_FIELDS.find((name) => name === key.toLowerCase())
      const setting = !field && findField(schema, key) && readSetting(schema, key, value)
      if (field) level[field] = printable(String(value))
      else if (setting) level.settings[setting.key] = setting.value
      else level.annotations.push({ key: key.toLowerCase(), value: String(value) })
    }
    this.readLayers(map, undefined, 0, 0)
    const names = legend.entries.slice(1).map(({ name }) => name)
    if (names.length > 0 && this.tiles.size > 0 && !level.cells.some(Boolean))
      throw new InputError(
        `Nothing in this map is in the legend. Give a layer or a tile the class ${names.join(' or ')}.`,
      )
    return level
  }

  private readLayers({ layers = [] }: Node, outer: number | undefined, left: number, top: number): void {
    for (const layer of layers) {
      const entry = this.entryNamed(layer.class, layer.name) ?? outer
      const [x, y] = [left + numberOf(layer.offsetx ?? 0), top + numberOf(layer.offsety ?? 0)]
      if (layer.data !== undefined) this.readTiles(layer, entry)
      for (const object of layer.objects ?? []) this.readObject(object, entry, x, y)
      this.readLayers(layer, entry, x, y)
    }
  }

  private readTiles(layer: Node, ofLayer: number | undefined): void {
    const { cells } = this.level
    const ids = tileIdsOf(layer, cells.length)
    if (ids.length !== cells.length) throw new InputError(`The layer ${quote(layer.name)} is not the size of its map.`)
    const entries = new Map<number, number | undefined>([[0, undefined]])
    ids.forEach((id, cell) => {
      if (!entries.has(id)) entries.set(id, this.entryNamed(classOf(this.tile(id))) ?? ofLayer)
      cells[cell] = entries.get(id) ?? cells[cell]
    })
  }

  private readObject(instance: Node, ofLayer: number | undefined, left: number, top: number): void {
    const { map, level } = this
    const template = instance.template ? this.companion(instance.template, 'template') : {}
    const model: Node = template.object ?? template.objects?.[0] ?? {}
    const {
      id = 0,
      name = '',
      x = 0,
      y = 0,
      width = 0,
      height = 0,
      rotation = 0,
      gid,
      polygon,
      polyline,
    } = { ...model, ...instance } as Node
    // A template counts its tile from a tileset of its own.
    const sets = instance.gid ? map.tilesets : (template.tilesets ?? [template.tileset])
    const tile = gid ? this.findTile(gid & TILE_ID, sets) : {}
    const inCells = (point: Node): { x: number; y: number } => ({
      x: numberOf(numberOf(point.x) / map.tilewidth),
      y: numberOf(numberOf(point.y) / map.tileheight),
    })
    const size = inCells({ x: width, y: height })
    const place = inCells({ x: left + Number(x), y: top + Number(y) })
    // A tile's place is its bottom left corner, unless its tileset says otherwise.
    const anchor: string = gid
      ? (tile.objectalignment ?? 'unspecified').replace('unspecified', 'bottomleft')
      : 'topleft'
    const share = (near: string, far: string): number => (anchor.includes(near) ? 0 : anchor.includes(far) ? 1 : 0.5)
    const object: LevelObject = {
      ...{ id: numberOf(id), name, width: size.x, height: size.y, rotation: numberOf(rotation) },
      class: classOf(instance) || classOf(model) || classOf(tile),
      x: place.x - size.x * share('left', 'right'),
      y: place.y - size.y * share('top', 'bottom'),
      points: (polygon ?? polyline ?? []).map(inCells),
      properties: { ...propertiesOf(tile), ...propertiesOf(model), ...propertiesOf(instance) },
    }
    level.objects.push(object)
    const entry = object.class ? this.entryNamed(object.class) : (this.entryNamed(name) ?? ofLayer)
    if (entry !== undefined) this.fill(object, entry)
  }

  /** Sets the cells whose centres an object covers, and at least the one under its own centre. */
  private fill({ id, x, y, width, height, rotation, points }: LevelObject, entry: number): void {
    const { level } = this
    if (rotation || points.length > 0)
      throw new InputError(`Object ${id} marks cells, so it must be a point or an upright rectangle.`)
    const span = (start: number, length: number, limit: number): number[] => {
      const middle = Math.floor(start + length / 2)
      return [
        Math.max(0, Math.min(middle, Math.round(start))),
        Math.min(limit, Math.max(middle + 1, Math.round(start + length))),
      ]
    }
    const [[left, right], [top, bottom]] = [span(x, width, level.width), span(y, height, level.height)]
    for (let row = top; row < bottom && left < right; row++)
      level.cells.fill(entry, row * level.width + left, row * level.width + right)
  }

  /** Case does not matter, and a plural will do, as in a layer called Walls. */
  private entryNamed(...labels: (string | undefined)[]): number | undefined {
    for (const label of labels) {
      const wanted = label?.trim().toLowerCase()
      const index = this.legend.entries.findIndex(({ name }) =>
        ['', 's', 'es'].some((end) => name.toLowerCase() + end === wanted),
      )
      if (index >= 0) return index
    }
    return undefined
  }

  private tile(id: number): Node {
    if (!this.tiles.has(id)) this.tiles.set(id, this.findTile(id, this.map.tilesets))
    return this.tiles.get(id) as Node
  }

  private findTile(id: number, sets: Node[] = []): Node {
    const set = sets.findLast(({ firstgid }) => firstgid <= id) ?? {}
    const { tiles = [], objectalignment } = set.source ? this.companion(set.source, 'tileset') : set
    return { objectalignment, ...tiles.find((tile: Node) => Number(tile.id) === id - set.firstgid) }
  }

  private companion(path: string, kind: string): Node {
    const name = baseName(path).toLowerCase()
    if (!this.files.has(path)) {
      const file = this.companions.find((other) => other.name === name && tiledKindOf(other.text) === kind)
      if (!file) throw new InputError(`It needs the ${kind} ${quote(path)}. Add that file to the game's levels.`)
      this.files.set(path, readTiledFile(file))
    }
    return this.files.get(path) as Node
  }
}

function tileIdsOf({ data, compression, name }: Node, count: number): number[] {
  if (typeof data !== 'string') return data.map((id: unknown) => numberOf(id) & TILE_ID)
  if (compression === 'zstd') throw new InputError(`The layer ${quote(name)} is in zstd. Choose CSV in Map Properties.`)
  const packed = Uint8Array.from(atob(data.trim()), (character) => character.charCodeAt(0))
  const bytes = compression ? unpack(packed) : packed
  const ids = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  return Array.from(
    { length: Math.min(count + 1, bytes.length / 4) },
    (_, index) => ids.getUint32(4 * index, true) & TILE_ID,
  )
}

/** Tiled 1.9 wrote "class" where versions before and after it write "type". */
function classOf(node: Node): string {
  return node.class || node.type || ''
}

function propertiesOf({ properties = [] }: Node): Record<string, unknown> {
  const typed = (property: Node): unknown => {
    const { type, value } = property
    if (type === 'bool') return String(value) === 'true'
    return ['int', 'float', 'object'].includes(type) ? numberOf(value) : (value ?? propertiesOf(property))
  }
  return Object.fromEntries(properties.map((property: Node) => [property.name, typed(property)]))
}

function numberOf(value: unknown): number {
  if (Number.isFinite(Number(value))) return Number(value)
  throw new InputError(`This Tiled map is damaged: ${quote(String(value))} stands where a number belongs.`)
}
