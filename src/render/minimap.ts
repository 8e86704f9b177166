import { createCanvas } from './art/sprite-sheet.ts'
import type { BoardCamera, Point } from './board-camera.ts'
import type { CellLayer } from './cell-layer.ts'
import { clamp } from './motion.ts'

const LONG_SIDE = 160
const SHORTEST_SIDE = 24
const REPAINT_MS = 400

/** A small picture of the whole board, shown while part of it is out of sight. Pressing it moves the camera. */
export class Minimap {
  readonly element = document.createElement('div')
  private readonly context = createCanvas(1, 1)
  private readonly window = document.createElement('div')
  private paintedAt = -Infinity
  /** What was last painted and outlined. Touching the page again for the same would cost a style and a paint. */
  private shown = { layers: '', inset: '' }

  constructor(
    private readonly camera: BoardCamera,
    private readonly layers: readonly CellLayer[],
  ) {
    this.element.className = 'minimap'
    this.element.hidden = true
    this.element.ariaHidden = 'true'
    this.element.append(this.context.canvas, this.window)
    this.element.onpointerdown = this.element.onpointermove = (event): void => {
      if (event.buttons === 1) camera.lookAt(this.pointOf(event))
    }
  }

  refresh(): void {
    const { camera, element } = this
    if (element.hidden !== camera.showsWholeBoard) element.hidden = camera.showsWholeBoard
    if (element.hidden) return
    const layers = this.layers.map(({ version, tileset }) => `${version} ${tileset.version}`).join()
    if (layers !== this.shown.layers && performance.now() - this.paintedAt > REPAINT_MS) {
      this.paint()
      this.shown.layers = layers
    }
    const { left, top, right, bottom } = camera.visible
    const { width, height } = camera.board
    const insets = [top / height, 1 - right / width, 1 - bottom / height, left / width]
    const inset = insets.map((share) => `${(100 * clamp(share, 0, 1)).toFixed(1)}%`).join(' ')
    if (inset !== this.shown.inset) this.window.style.inset = inset
    this.shown.inset = inset
  }

  private paint(): void {
    const { width, height } = this.camera.board
    const sideOf = (units: number): number =>
      Math.max(SHORTEST_SIDE, Math.round((LONG_SIDE * units) / Math.max(width, height)))
    const image = new ImageData(sideOf(width), sideOf(height))
    for (const layer of this.layers) layer.sampleInto(image, { left: 0, top: 0, right: width, bottom: height })
    const { canvas } = this.context
    if (canvas.width !== image.width || canvas.height !== image.height)
      Object.assign(canvas, { width: image.width, height: image.height })
    this.context.putImageData(image, 0, 0)
    this.paintedAt = performance.now()
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect()
    return {
      x: ((clientX - left) / width) * this.camera.board.width,
      y: ((clientY - top) / height) * this.camera.board.height,
    }
  }
}
