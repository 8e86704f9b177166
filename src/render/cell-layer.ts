import type { CellBuffer } from '../engine/simulation/frame.ts'
import { xOf, yOf } from '../engine/space/grid.ts'
import { createCanvas } from './art/sprite-sheet.ts'
import { Tileset } from './art/tileset.ts'
import type { Affine, GpuBatch, ShaderSource } from './gpu.ts'
import { type Box, Layer, pixelsPerUnit } from './layer.ts'

/** Where a grid lies on the board, in board units. */
export interface CellLayout {
  left: number
  top: number
  /** From one cell to the next. */
  pitchX: number
  pitchY: number
  /** Left clear at the right and bottom of each cell. */
  gap: number
  /** How far odd rows are moved right, in cells: 0.5 for a hex grid. */
  oddRowShift: number
}

const UNIT_GRID: CellLayout = { left: 0, top: 0, pitchX: 1, pitchY: 1, gap: 0, oddRowShift: 0 }
/** A grid that changes is uploaded in bands of this many rows, and only those in sight. */
const BAND_ROWS = 32
const MAX_CANVAS_SPRITES = 16_384
const MAX_CANVAS_SAMPLES = 512

const SHARED_SOURCE = `
uniform sampler2D cells;
uniform vec2 gridSize;
uniform vec2 textureSize;
uniform float firstRow;
uniform vec2 filled;
uniform float oddRowShift;
uniform float alpha;
varying vec2 inCells;

// The tile at a point, and where in its sprite the point falls.
vec3 lookUp(vec2 point) {
  point.x -= oddRowShift * mod(floor(point.y), 2.0);
  vec2 within = fract(point) / filled;
  bool isDrawn = point.x >= 0.0 && point.y >= 0.0 && point.x < gridSize.x && point.y < gridSize.y && within.x <= 1.0 && within.y <= 1.0;
  float tile = floor(texture2D(cells, (floor(point) + vec2(0.5, 0.5 - firstRow)) / textureSize).r * 255.0 + 0.5);
  return vec3(within, isDrawn ? tile : 0.0);
}`

const VERTEX = `
attribute vec2 corner;
uniform vec2 origin;
uniform vec2 pitch;
varying vec2 inCells;
void main() {
  inCells = (corner - origin) / pitch;
  gl_Position = project(corner);
}`

const NEAR: ShaderSource = {
  vertex: VERTEX,
  fragment: `${SHARED_SOURCE}
void main() {
  vec3 found = lookUp(inCells);
  gl_FragColor = spriteColour(found.z, sizeOf(found.z), found.xy) * alpha;
}`,
}

const FAR: ShaderSource = {
  vertex: VERTEX,
  fragment: `${SHARED_SOURCE}
uniform vec2 cellsPerPixel;
vec4 tap(float x, float y) { return flatColour(lookUp(inCells + vec2(x, y) * cellsPerPixel).z); }
void main() {
  // Four taps on a turned grid, so that a regular maze does not shimmer into stripes.
  gl_FragColor = (tap(-0.375, -0.125) + tap(0.125, -0.375) + tap(0.375, 0.125) + tap(-0.125, 0.375)) * 0.25 * alpha;
}`,
}

/** Draws a grid as one quad that reads a one-byte texture, so its cost does not grow with what is on it. */
export class CellLayer extends Layer {
  private cells?: CellBuffer
  private layout = UNIT_GRID
  private draws = 0
  private scratch?: CanvasRenderingContext2D

  /** The buffer is read until the next call. Call again after writing to it. */
  show(cells: CellBuffer | undefined, layout: Partial<CellLayout> = {}): void {
    const shown = cells?.tiles.length ? cells : undefined
    if (shown !== this.cells || (shown && !shown.isKept)) this.version++
    this.cells = shown
    const { naturalSize, slot, sizes } = this.tileset
    // By default a cell is the size of the first tile.
    const [pitchX, pitchY] = [sizes[2] || slot, sizes[3] || slot].map((pixels) => (naturalSize * pixels) / slot)
    this.layout = { ...UNIT_GRID, pitchX, pitchY, ...layout }
  }

  /** Paints the flat colours of a part of the board over an image, one sample to a pixel. */
  sampleInto({ width, height, data }: ImageData, box: Box): void {
    if (!this.cells) return
    const image = { width, height }
    const { tiles, stride, columns, rows } = this.cells
    const { left, top, pitchX, pitchY, oddRowShift } = this.layout
    const pixels = new Uint32Array(data.buffer)
    const colours = new Uint32Array(this.tileset.flat.buffer)
    const stepX = (box.right - box.left) / width / pitchX
    const stepY = (box.bottom - box.top) / height / pitchY
    const firstX = (box.left - left) / pitchX
    const firstY = (box.top - top) / pitchY
    // Where a pixel spans several cells, an even comb of samples would turn a regular maze into stripes.
    const scatter = stepX > 1 ? 1 : 0
    for (let pixel = 0; pixel < pixels.length; pixel++) {
      const row = Math.floor(firstY + (yOf(image, pixel) + 0.5 + scatter * wobble(pixel)) * stepY)
      const column = Math.floor(
        firstX + (xOf(image, pixel) + 0.5 + scatter * wobble(~pixel)) * stepX - oddRowShift * (row % 2),
      )
      const tile = row >= 0 && row < rows && column >= 0 && column < columns ? tiles[row * stride + column] : 0
      if (tile !== 0) pixels[pixel] = colours[tile]
    }
  }

  protected get isEmpty(): boolean {
    return this.cells === undefined
  }

  protected drawWebGl(gpu: GpuBatch, toPixels: Affine, visible: Box): void {
    const box = this.clip(visible)
    if (!box || !this.cells) return
    const { tiles, stride, columns, rows } = this.cells
    const { left, top, pitchX, pitchY, gap, oddRowShift } = this.layout
    const scale = pixelsPerUnit(toPixels)
    gpu.begin(Math.max(pitchX, pitchY) * scale < Tileset.FLAT_BELOW_PIXELS ? FAR : NEAR, toPixels, this.tileset)
    const bandAt = (y: number): number => (y - top) / pitchY / BAND_ROWS
    const firstRow = this.cells.isKept ? 0 : BAND_ROWS * Math.floor(bandAt(box.top))
    const endRow = this.cells.isKept ? rows : Math.min(rows, BAND_ROWS * Math.ceil(bandAt(box.bottom)))
    const inSight = tiles.subarray(firstRow * stride, endRow * stride)
    gpu.bytes('cells', `${this.version} ${firstRow} ${endRow}`, inSight, stride, endRow - firstRow)
    gpu.uniform('firstRow', firstRow)
    gpu.uniform('origin', left, top)
    gpu.uniform('pitch', pitchX, pitchY)
    gpu.uniform('gridSize', columns, rows)
    gpu.uniform('textureSize', stride, endRow - firstRow)
    // A gap thinner than a pixel would only flicker.
    const shownGap = gap * scale < 0.75 ? 0 : gap
    gpu.uniform('filled', 1 - shownGap / pitchX, 1 - shownGap / pitchY)
    gpu.uniform('cellsPerPixel', 1 / (pitchX * scale), 1 / (pitchY * scale))
    gpu.uniform('oddRowShift', oddRowShift)
    gpu.uniform('alpha', this.alpha)
    const corners = Float32Array.of(box.left, box.top, box.right, box.top, box.left, box.bottom, box.right, box.bottom)
    gpu.attribute('corner', this.draws++, corners, 2)
    gpu.draw('TRIANGLE_STRIP', 4)
  }

  protected drawCanvas(context: CanvasRenderingContext2D, toPixels: Affine, visible: Box): void {
    const box = this.clip(visible)
    if (!box || !this.cells) return
    const { tiles, stride, columns, rows } = this.cells
    const { left, top, pitchX, pitchY, gap, oddRowShift } = this.layout
    const firstColumn = Math.max(0, Math.floor((box.left - left) / pitchX - oddRowShift))
    const firstRow = Math.floor((box.top - top) / pitchY)
    const endColumn = Math.min(columns, Math.ceil((box.right - left) / pitchX))
    const endRow = Math.min(rows, Math.ceil((box.bottom - top) / pitchY))
    if ((endColumn - firstColumn) * (endRow - firstRow) > MAX_CANVAS_SPRITES) {
      this.drawSampled(context, box)
      return
    }
    // Cells overlap by a pixel, or smoothing at their edges shows as seams.
    const trim = gap || -1 / pixelsPerUnit(toPixels)
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const tile = tiles[row * stride + column]
        const x = left + (column + oddRowShift * (row % 2)) * pitchX
        if (tile !== 0) this.tileset.draw(context, tile, x, top + row * pitchY, pitchX - trim, pitchY - trim)
      }
    }
  }

  private drawSampled(context: CanvasRenderingContext2D, box: Box): void {
    this.scratch ??= createCanvas(MAX_CANVAS_SAMPLES, MAX_CANVAS_SAMPLES)
    const image = new ImageData(MAX_CANVAS_SAMPLES, MAX_CANVAS_SAMPLES)
    this.sampleInto(image, box)
    this.scratch.putImageData(image, 0, 0)
    context.drawImage(this.scratch.canvas, box.left, box.top, box.right - box.left, box.bottom - box.top)
  }

  /** The visible part of the grid, if any. */
  private clip(visible: Box): Box | undefined {
    if (!this.cells) return undefined
    const { left, top, pitchX, pitchY, oddRowShift } = this.layout
    const box = {
      left: Math.max(visible.left, left),
      top: Math.max(visible.top, top),
      right: Math.min(visible.right, left + (this.cells.columns + oddRowShift) * pitchX),
      bottom: Math.min(visible.bottom, top + this.cells.rows * pitchY),
    }
    return box.left < box.right && box.top < box.bottom ? box : undefined
  }
}

/** From -0.5 to 0.5, with no pattern, and always the same for one index. */
function wobble(index: number): number {
  const mixed = Math.imul(index, 0x9e3779b1)
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 32
}
