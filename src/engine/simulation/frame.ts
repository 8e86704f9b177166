/** A grid of tile numbers. Tile 0 draws nothing. */
export interface CellBuffer {
  columns: number
  rows: number
  /** Bytes from one row to the next: WebGL wants a multiple of 4. */
  stride: number
  tiles: Uint8Array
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
  if (old?.columns === columns && old.rows === rows) {
    old.tiles.fill(0)
    return old
  }
  const stride = Math.ceil(columns / 4) * 4
  frame.cells[name] = { columns, rows, stride, tiles: new Uint8Array(stride * rows) }
  return frame.cells[name]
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

export function addSprite(sprites: SpriteBuffer, tile: number, x: number, y: number, fromX = x, fromY = y): void {
  const index = sprites.count++
  sprites.tile[index] = tile
  sprites.x[index] = x
  sprites.y[index] = y
  sprites.fromX[index] = fromX
  sprites.fromY[index] = fromY
}

/** Numbers a game's sprite names from 1, the way its atlas is laid out. */
export function numberTiles<const Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, index + 1])) as Record<Name, number>
}
