import { effect } from '@preact/signals'
import type Phaser from 'phaser'
import marksText from '../../../../assets/sprites/editor.txt?raw'
import { type CellBuffer, cellsOf, createFrame, numberTiles } from '../../../engine/simulation/frame.ts'
import { xOf, yOf } from '../../../engine/space/grid.ts'
import { Atlas } from '../../../render/art/atlas.ts'
import { colourNumber, readSpriteSheet } from '../../../render/art/sprite-sheet.ts'
import type { Point } from '../../../render/board-camera.ts'
import { BoardScene } from '../../../render/board-scene.ts'
import { CellLayer } from '../../../render/cell-layer.ts'
import type { PointerPhase } from '../../../render/gestures.ts'
import type { Editor } from '../editor.ts'
import type { Cell } from '../model/shapes.ts'
import type { Art } from './legend-art.ts'

const MARKS = readSpriteSheet(marksText)
/** Sizes are CSS pixels. */
const GRID_FROM_ZOOM = 12
const SMALLEST_MARK = 14
const CLOSEST_ZOOM = 72

export class EditorScene extends BoardScene {
  private readonly tiles: Record<string, number>
  private readonly art: Art
  private readonly frame = createFrame()
  private ground!: CellLayer
  private things!: CellLayer
  private way!: CellLayer
  private marks!: Phaser.GameObjects.Graphics
  /** A pointer may move many times between two pictures, so the buffer is filled only when one is drawn. */
  private isStale = true

  constructor(private readonly editor: Editor) {
    super()
    this.art = editor.art.value
    this.tiles = numberTiles([
      ...editor.draft.legend.value.entries.map(({ symbol }) => symbol),
      'editor.unknown',
      'editor.way',
    ])
    this.camera.limits.closest = CLOSEST_ZOOM
  }

  create(): void {
    const { draft, brush, checker, sought } = this.editor
    const atlas = new Atlas(new Map([...this.art.sheet, ...MARKS]), this.tiles, this.art.tints)
    this.ground = new CellLayer(this, atlas)
    this.way = new CellLayer(this, atlas)
    this.things = new CellLayer(this, atlas)
    this.marks = this.add.graphics()
    this.addMinimap([this.ground, this.things])
    const invalidate = (): void => {
      this.isStale = true
      this.wake()
    }
    const stops = [
      effect(() => this.showBoard(draft.picture.value.width, draft.picture.value.height)),
      effect(() => this.showWay()),
      brush.canvas.subscribe(invalidate),
      checker.findings.subscribe(() => this.wake()),
      sought.subscribe((place) => place?.cell && this.reveal(place.cell)),
    ]
    this.ended.addEventListener('abort', () => {
      for (const stop of stops) stop()
    })
  }

  protected override get isAnimating(): boolean {
    return false
  }

  override update(): void {
    if (this.isStale) this.showThings()
    const { draft, brush, checker } = this.editor
    this.marks.clear()
    if (draft.picture.value.height === 0) return
    this.drawGrid()
    for (const { cell, level } of checker.findings.value?.problems ?? []) {
      if (cell && level === draft.level.value) this.drawProblem(cell)
    }
    const { x, y, side } = this.squareAround(brush.cursor.value)
    this.stroke(5, 'ink').strokeRect(x, y, side, side)
    this.stroke(2, 'white').strokeRect(x, y, side, side)
  }

  protected override onPointer(phase: PointerPhase, point: Point): boolean {
    const { brush } = this.editor
    const cell = { x: Math.floor(point.x), y: Math.floor(point.y) }
    if (phase === 'down') return brush.press(cell)
    if (phase === 'cancel') brush.cancel()
    else if (phase !== 'leave') brush.moveTo(cell)
    if (phase === 'up') brush.release()
    return false
  }

  private buffer(name: string): CellBuffer {
    const { width, height } = this.editor.draft.picture.value
    return cellsOf(this.frame, name, width, height)
  }

  private showBoard(width: number, height: number): void {
    const old = this.frame.cells.ground
    if (old?.columns === width && old.rows === height) return
    const ground = this.buffer('ground')
    ground.tiles.fill(1)
    this.ground.show(ground)
    this.camera.setBoard(width || 1, height || 1)
  }

  private showThings(): void {
    const { width, height, cells } = this.editor.brush.canvas.value
    const things = this.buffer('things')
    const { tiles, stride } = things
    const unknown = this.tiles['editor.unknown']
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const entry = cells[y * width + x]
        if (entry !== 0) tiles[y * stride + x] = Math.min(entry + 1, unknown)
      }
    }
    this.things.show(things)
    this.isStale = false
  }

  private showWay(): void {
    const { checker, showsWay } = this.editor
    const way = checker.findings.value?.way
    const dots = way && showsWay.value ? this.buffer('way') : undefined
    if (way && dots?.columns === way.width && dots.rows === way.height) {
      for (const cell of way.cells.subarray(way.isFromFurthest ? 0 : 1, -1)) {
        dots.tiles[yOf(way, cell) * dots.stride + xOf(way, cell)] = this.tiles['editor.way']
      }
    }
    this.way.show(dots)
    this.wake()
  }

  private reveal({ x, y }: Cell): void {
    const { left, top, right, bottom } = this.camera.visible
    if (x < left || y < top || x + 1 > right || y + 1 > bottom) this.camera.lookAt({ x: x + 0.5, y: y + 0.5 })
    this.wake()
  }

  private drawGrid(): void {
    const { board, visible, zoom } = this.camera
    this.stroke(2, 'violet').strokeRect(0, 0, board.width, board.height)
    if (zoom < GRID_FROM_ZOOM) return
    const lines = this.marks.fillStyle(colourNumber('white'), 0.1)
    for (let x = Math.max(1, Math.ceil(visible.left)); x < Math.min(board.width, visible.right); x++)
      lines.fillRect(x, 0, 1 / zoom, board.height)
    for (let y = Math.max(1, Math.ceil(visible.top)); y < Math.min(board.height, visible.bottom); y++)
      lines.fillRect(0, y, board.width, 1 / zoom)
  }

  private drawProblem(cell: Cell): void {
    const { x, y, side } = this.squareAround(cell)
    for (const [pixels, colour] of [
      [6, 'ink'],
      [3, 'red'],
    ] as const) {
      this.stroke(pixels, colour).strokeCircle(x + side / 2, y + side / 2, 0.75 * side)
    }
  }

  /** A cell's square, grown so that it can be found from far out. */
  private squareAround({ x, y }: Cell): Point & { side: number } {
    const side = Math.max(1, SMALLEST_MARK / this.camera.zoom)
    return { x: x + (1 - side) / 2, y: y + (1 - side) / 2, side }
  }

  private stroke(pixels: number, colour: string): Phaser.GameObjects.Graphics {
    return this.marks.lineStyle(pixels / this.camera.zoom, colourNumber(colour))
  }
}
