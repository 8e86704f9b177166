import Phaser from 'phaser'
import type { Tileset } from './art/tileset.ts'
import { type Affine, GpuBatch } from './gpu.ts'

export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** One display object that draws any number of things from typed arrays, with WebGL or without. */
export abstract class Layer extends Phaser.GameObjects.Extern {
  /** Rises with each new buffer, which is when it must be uploaded. */
  version = 0
  private gpu?: GpuBatch

  constructor(
    scene: Phaser.Scene,
    readonly tileset: Tileset,
  ) {
    super(scene)
    scene.add.existing(this)
    this.once(Phaser.GameObjects.Events.DESTROY, () => this.gpu?.destroy())
  }

  protected abstract get isEmpty(): boolean
  protected abstract drawWebGl(gpu: GpuBatch, toPixels: Affine, visible: Box): void
  /** The context is already transformed to board units. */
  protected abstract drawCanvas(context: CanvasRenderingContext2D, toPixels: Affine, visible: Box): void

  /** Phaser resets all of WebGL's state around each layer that it draws, which an empty one is not worth. */
  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    return !this.isEmpty && super.willRender(camera)
  }

  override render(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    _context: unknown,
    toPixels: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    this.gpu ??= new GpuBatch(renderer.gl)
    this.drawWebGl(this.gpu, toPixels, visibleBox(toPixels, renderer))
  }

  /** Phaser calls this in place of `render` where there is no WebGL. */
  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _self: Layer,
    camera: Phaser.Cameras.Scene2D.Camera,
  ): void {
    const context = renderer.currentContext
    const toPixels = Phaser.GameObjects.GetCalcMatrix(this, camera).calc
    context.save()
    toPixels.setToContext(context)
    context.globalAlpha = this.alpha
    context.imageSmoothingEnabled = false
    this.drawCanvas(context, toPixels, visibleBox(toPixels, renderer))
    context.restore()
  }
}

export function pixelsPerUnit({ a, b }: Affine): number {
  return Math.hypot(a, b)
}

/** The part of the board that the canvas shows, or a box around it if the board is turned. */
function visibleBox(toPixels: Affine, { width, height }: { width: number; height: number }): Box {
  const { a, b, c, d, e, f } = toPixels
  const determinant = a * d - b * c
  const [across, down] = [width / 2 - e, height / 2 - f]
  const x = (d * across - c * down) / determinant
  const y = (a * down - b * across) / determinant
  const reachX = (Math.abs(d * width) + Math.abs(c * height)) / Math.abs(2 * determinant)
  const reachY = (Math.abs(b * width) + Math.abs(a * height)) / Math.abs(2 * determinant)
  return { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY }
}
