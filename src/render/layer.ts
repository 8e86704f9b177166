import Phaser from 'phaser'
import type { Atlas } from './art/atlas.ts'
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
  protected version = 0
  private gpu?: GpuBatch

  constructor(
    scene: Phaser.Scene,
    readonly atlas: Atlas,
  ) {
    super(scene)
    scene.add.existing(this)
    this.once(Phaser.GameObjects.Events.DESTROY, () => this.gpu?.destroy())
  }

  protected abstract drawWebGl(gpu: GpuBatch, toPixels: Affine, visible: Box): void
  /** The context is already transformed to board units. */
  protected abstract drawCanvas(context: CanvasRenderingContext2D, toPixels: Affine, visible: Box): void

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

function visibleBox(
  toPixels: Phaser.GameObjects.Components.TransformMatrix,
  { width, height }: { width: number; height: number },
): Box {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => toPixels.applyInverse(x, y)))
  const xs = corners.map(({ x }) => x)
  const ys = corners.map(({ y }) => y)
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) }
}
