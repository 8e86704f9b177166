import { type Column, haveSameBytes } from '../ecs/columns.ts'
import type { Entities } from '../ecs/entities.ts'

/** A grid of tile numbers. Tile 0 draws nothing. */
export interface CellBuffer {
  columns: number
  rows: number
  /** Bytes from one row to the next: WebGL wants a multiple of 4. */
  stride: number
  tiles: Uint8Array
  /** It comes from `keptCells`: nobody writes to it, and frames share this very object until its picture changes. */
  isKept?: true
}

/** Free-moving things, by their centres in board units. Only the first `count` of each array mean anything. */
export interface SpriteBuffer {
  count: number
  x: Float32Array
  y: Float32Array
  /** Where each was a tick ago, so that the view can move it smoothly. */
  fromX: Float32Array
  fromY: Float32Array
  tile: Uint8Array
  /** Radians clockwise. */
  angle?: Float32Array
  scale?: Float32Array
  /** `0xrrggbb`, multiplied into the sprite's colours. */
  tint?: Uint32Array
  /** Tells each entity from every other that the world has had since `epoch` began, even one with the same id. */
  identity?: Float64Array
  /** Changes with each undo, load and new level, after which identities mean other entities. */
  epoch?: number
}

/** All that a scene sees of a world. It is plain data, so a worker can hand it over without a copy. */
export interface Frame<Hud = unknown> {
  /** The size of the board, in cells or in the game's own units. */
  width: number
  height: number
  /** What the camera follows. */
  focus?: { x: number; y: number }
  cells: Record<string, CellBuffer>
  sprites: Record<string, SpriteBuffer>
  /** Whatever else the game's view needs, small enough to clone each frame. */
  hud: Hud
}

export function createFrame<Hud>(): Frame<Hud> {
  return { width: 0, height: 0, cells: {}, sprites: {}, hud: undefined as Hud }
}

/** The frame's grid of that name, cleared. Its memory is reused from one paint to the next. */
export function cellsOf(frame: Frame, name: string, columns: number, rows: number): CellBuffer {
  const old = frame.cells[name]
  if (old?.columns === columns && old.rows === rows && !old.isKept) old.tiles.fill(0)
  else frame.cells[name] = createCells(columns, rows)
  return frame.cells[name]
}

/** What a kept grid is painted from. Typed arrays are compared by their contents, and anything else by `===`. */
type CellSources = { columns: number; rows: number; from: readonly unknown[] }

type Kept = { cells: CellBuffer; sources: unknown[] }

const keptByWorld = new WeakMap<object, Map<string, Kept>>()

/**
 * A grid that seldom changes. `paint` runs, on a cleared grid, only when something in `from` differs from last time.
 * Until then the grid is not painted, sent or uploaded again. Nothing needs marking stale, even after an undo.
 */
export function keptCells(
  world: object,
  frame: Frame,
  name: string,
  { columns, rows, from }: CellSources,
  paint: (cells: CellBuffer) => void,
): void {
  const grids = keptByWorld.get(world) ?? new Map<string, Kept>()
  const sources = [columns, rows, ...from]
  let kept = grids.get(name)
  const before = kept?.sources ?? []
  if (!kept || sources.length !== before.length || sources.some((now, index) => !isSame(now, before[index]))) {
    const cells: CellBuffer = { ...createCells(columns, rows), isKept: true }
    paint(cells)
    kept = { cells, sources: sources.map((source) => (isColumn(source) ? source.slice() : source)) }
    keptByWorld.set(world, grids.set(name, kept))
  }
  frame.cells[name] = kept.cells
}

function createCells(columns: number, rows: number): CellBuffer {
  const stride = Math.ceil(columns / 4) * 4
  return { columns, rows, stride, tiles: new Uint8Array(stride * rows) }
}

function isColumn(value: unknown): value is Column {
  return ArrayBuffer.isView(value)
}

function isSame(now: unknown, before: unknown): boolean {
  return isColumn(now) && isColumn(before) ? haveSameBytes(now, before) : now === before
}

/** The frame's sprite list of that name, emptied, with room for `capacity`. */
export function spritesOf(frame: Frame, name: string, capacity: number): SpriteBuffer {
  if (!(frame.sprites[name]?.tile.length >= capacity)) {
    const length = Math.ceil(capacity * 1.25)
    const floats = (): Float32Array => new Float32Array(length)
    frame.sprites[name] = {
      count: 0,
      x: floats(),
      y: floats(),
      fromX: floats(),
      fromY: floats(),
      tile: new Uint8Array(length),
    }
  }
  frame.sprites[name].count = 0
  return frame.sprites[name]
}

/** For a sprite that is no entity. */
export function addSprite(sprites: SpriteBuffer, tile: number, x: number, y: number, fromX = x, fromY = y): void {
  const index = sprites.count++
  sprites.tile[index] = tile
  sprites.x[index] = x
  sprites.y[index] = y
  sprites.fromX[index] = fromX
  sprites.fromY[index] = fromY
}

/** One number for all, a column of a component, or a function of the entity's id. */
type PerEntity = number | ArrayLike<number> | ((id: number) => number)

/** How to draw each entity of a list. See `SpriteBuffer` for the units. */
export type Looks = Record<'x' | 'y', PerEntity> &
  Partial<Record<'tile' | 'fromX' | 'fromY' | 'angle' | 'scale' | 'tint', PerEntity>> & {
    /** False for a crowd that no scene binds game objects to, which saves 8 bytes and some time for each sprite. */
    identity?: boolean
  }

const OPTIONAL_COLUMNS = { angle: Float32Array, scale: Float32Array, tint: Uint32Array }
const epochs = new WeakMap<object, number>()
let lastEpoch = 0

/** Fills a sprite list with entities, for a layer to draw as a crowd or a scene to bind game objects to. */
export function paintEntities(
  { entities }: { entities: Entities },
  frame: Frame,
  name: string,
  ids: ArrayLike<number>,
  looks: Looks,
): void {
  const sprites = spritesOf(frame, name, ids.length)
  const { length } = sprites.tile
  sprites.count = ids.length
  fill(sprites.tile, ids, looks.tile ?? 1)
  fillPoints(sprites.x, sprites.y, ids, looks.x, looks.y)
  if (looks.fromX === undefined && looks.fromY === undefined) {
    sprites.fromX.set(sprites.x.subarray(0, ids.length))
    sprites.fromY.set(sprites.y.subarray(0, ids.length))
  } else fillPoints(sprites.fromX, sprites.fromY, ids, looks.fromX ?? looks.x, looks.fromY ?? looks.y)
  for (const field of ['angle', 'scale', 'tint'] as const) {
    const look = looks[field]
    const column = look === undefined ? undefined : (sprites[field] ?? new OPTIONAL_COLUMNS[field](length))
    if (column) fill(column, ids, look as PerEntity)
    if (column || sprites[field]) Object.assign(sprites, { [field]: column })
  }
  if (looks.identity === false) return

  const generations = entities.countGenerations()
  if (!epochs.has(generations)) epochs.set(generations, ++lastEpoch)
  sprites.epoch = epochs.get(generations)
  sprites.identity ??= new Float64Array(length)
  for (let index = 0; index < ids.length; index++) {
    sprites.identity[index] = generations[ids[index]] * generations.length + ids[index]
  }
}

/** Two columns are the usual case. Their own loop sees fewer kinds of array than `fill` does, and so stays fast. */
function fillPoints(toX: Float32Array, toY: Float32Array, ids: ArrayLike<number>, x: PerEntity, y: PerEntity): void {
  if (typeof x !== 'object' || typeof y !== 'object') {
    fill(toX, ids, x)
    fill(toY, ids, y)
    return
  }
  for (let index = 0, count = ids.length; index < count; index++) {
    const id = ids[index]
    toX[index] = x[id]
    toY[index] = y[id]
  }
}

function fill(column: Column, ids: ArrayLike<number>, look: PerEntity): void {
  const count = ids.length
  if (typeof look === 'number') column.fill(look, 0, count)
  else if (typeof look === 'function') for (let index = 0; index < count; index++) column[index] = look(ids[index])
  else for (let index = 0; index < count; index++) column[index] = look[ids[index]]
}

/** Numbers a game's sprite names from 1, the way its atlas is laid out. */
export function numberTiles<const Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, index + 1])) as Record<Name, number>
}
