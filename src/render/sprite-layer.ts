import type { SpriteBuffer } from '../engine/simulation/frame.ts'
import { FLAT_BELOW_PIXELS } from './art/atlas.ts'
import type { Affine, GpuBatch, ShaderSource } from './gpu.ts'
import { type Box, Layer, pixelsPerUnit } from './layer.ts'
import { easedProgress, mix } from './motion.ts'

/** How one sprite is about to be drawn. A `style` may change any of it. */
export interface Pose {
  x: number
  y: number
  /** A negative width mirrors the sprite. */
  width: number
  height: number
  angle: number
  alpha: number
  tile: number
}

const GLIDE_MS = 110
/** A longer move is a jump, which would look wrong as a slide. */
const LONGEST_GLIDE = 2.5
const MAX_QUADS = 4096
/** The largest point that every GPU can draw. */
const MAX_POINT_PIXELS = 63
const CORNERS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]

const QUADS: ShaderSource = {
  vertex: `
attribute vec2 corner;
attribute vec4 look;
varying vec4 shown;
void main() {
  shown = look;
  gl_Position = project(corner);
}`,
  fragment: `
varying vec4 shown;
uniform float isFar;
void main() {
  float tile = floor(shown.z + 0.5);
  gl_FragColor = mix(spriteColour(tile, shown.xy), flatColour(tile), isFar) * shown.w;
}`,
}

const POINTS: ShaderSource = {
  vertex: `
attribute float x, y, fromX, fromY, tile;
uniform float progress, pixels;
varying float shownTile;
void main() {
  shownTile = tile;
  gl_PointSize = pixels;
  gl_Position = project(mix(vec2(fromX, fromY), vec2(x, y), progress));
}`,
  fragment: `
varying float shownTile;
uniform float isFar, alpha;
void main() {
  float tile = floor(shownTile + 0.5);
  gl_FragColor = mix(spriteColour(tile, gl_PointCoord), flatColour(tile), isFar) * alpha;
}`,
}

/** Draws a list of sprites. A crowd goes to the GPU as it is, as points; otherwise the visible ones become quads. */
export class SpriteLayer extends Layer {
  /** The side of each sprite, in board units. */
  size = 1
  /** Adjusts each sprite as it is drawn, to bob, fade or turn it. A crowd drawn as points goes without. */
  style?: (pose: Pose, index: number) => void
  private sprites?: SpriteBuffer
  private progress = (): number => 1
  private corners = new Float32Array(0)
  private looks = new Float32Array(0)
  private draws = 0

  /** Shows sprites part of the way from where they were. By default they get there in one short glide. */
  show(sprites: SpriteBuffer | undefined, progress?: () => number): void {
    const startedAt = performance.now()
    this.sprites = sprites
    this.progress = progress ?? ((): number => easedProgress(startedAt, GLIDE_MS))
    this.version++
  }

  /** Like `show`, for a list that keeps its order: each sprite glides on from wherever it is now drawn. */
  glideTo(sprites: SpriteBuffer): void {
    for (let index = 0; index < sprites.count && sprites.count === this.sprites?.count; index++) {
      const { x, y } = this.positionOf(index)
      if (Math.hypot(sprites.x[index] - x, sprites.y[index] - y) > LONGEST_GLIDE) continue
      sprites.fromX[index] = x
      sprites.fromY[index] = y
    }
    this.show(sprites)
  }

  /** Where a sprite is drawn at this moment. */
  positionOf(index: number): { x: number; y: number } {
    const { x, y, fromX, fromY } = this.sprites as SpriteBuffer
    const progress = this.progress()
    return { x: mix(fromX[index], x[index], progress), y: mix(fromY[index], y[index], progress) }
  }

  protected drawWebGl(gpu: GpuBatch, toPixels: Affine, visible: Box): void {
    const { sprites } = this
    if (!sprites?.count) return
    const pixels = this.size * pixelsPerUnit(toPixels)
    const asPoints = sprites.count > MAX_QUADS && pixels <= MAX_POINT_PIXELS
    gpu.begin(asPoints ? POINTS : QUADS, toPixels, this.atlas)
    gpu.uniform('isFar', pixels < FLAT_BELOW_PIXELS ? 1 : 0)
    if (asPoints) this.drawPoints(gpu, sprites, pixels)
    else this.drawQuads(gpu, sprites, visible, Math.max(1, 1.5 / pixels))
  }

  protected drawCanvas(context: CanvasRenderingContext2D, _toPixels: Affine, visible: Box): void {
    const board = context.getTransform()
    this.forEachVisible(visible, 1, ({ x, y, width, height, angle, alpha, tile }) => {
      context.setTransform(board)
      context.translate(x, y)
      context.rotate(angle)
      context.scale(width, height)
      context.globalAlpha = alpha
      this.atlas.draw(context, tile, -0.5, -0.5, 1, 1)
    })
  }

  private drawPoints(gpu: GpuBatch, sprites: SpriteBuffer, pixels: number): void {
    for (const name of ['x', 'y', 'fromX', 'fromY', 'tile'] as const) {
      gpu.attribute(name, this.version, sprites[name].subarray(0, sprites.count))
    }
    gpu.uniform('progress', this.progress())
    gpu.uniform('pixels', Math.max(1, pixels))
    gpu.uniform('alpha', this.alpha)
    gpu.draw('POINTS', sprites.count)
  }

  private drawQuads(gpu: GpuBatch, sprites: SpriteBuffer, visible: Box, enlargement: number): void {
    const capacity = 6 * Math.min(sprites.count, 4 * MAX_QUADS)
    if (this.corners.length < 2 * capacity) {
      this.corners = new Float32Array(2 * capacity)
      this.looks = new Float32Array(4 * capacity)
    }
    const { corners, looks } = this
    let vertices = 0
    this.forEachVisible(visible, enlargement, ({ x, y, width, height, angle, alpha, tile }) => {
      const cos = Math.cos(angle)
      const sin = Math.sin(angle)
      for (let corner = 0; corner < CORNERS.length && vertices < capacity; corner += 2, vertices++) {
        const across = (CORNERS[corner] - 0.5) * width
        const down = (CORNERS[corner + 1] - 0.5) * height
        corners[2 * vertices] = x + across * cos - down * sin
        corners[2 * vertices + 1] = y + across * sin + down * cos
        looks[4 * vertices] = CORNERS[corner]
        looks[4 * vertices + 1] = CORNERS[corner + 1]
        looks[4 * vertices + 2] = tile
        looks[4 * vertices + 3] = alpha
      }
    })
    gpu.attribute('corner', this.draws, corners.subarray(0, 2 * vertices), 2)
    gpu.attribute('look', this.draws++, looks.subarray(0, 4 * vertices), 4)
    gpu.draw('TRIANGLES', vertices)
  }

  private forEachVisible(visible: Box, enlargement: number, draw: (pose: Pose) => void): void {
    if (!this.sprites) return
    const { count, x, y, fromX, fromY, tile } = this.sprites
    const progress = this.progress()
    const size = this.size * enlargement
    const pose: Pose = { x: 0, y: 0, width: 0, height: 0, angle: 0, alpha: 0, tile: 0 }
    for (let index = 0; index < count; index++) {
      pose.x = mix(fromX[index], x[index], progress)
      if (pose.x < visible.left - size || pose.x > visible.right + size) continue
      pose.y = mix(fromY[index], y[index], progress)
      if (pose.y < visible.top - size || pose.y > visible.bottom + size) continue
      pose.width = pose.height = size
      pose.angle = 0
      pose.alpha = this.alpha
      pose.tile = tile[index]
      this.style?.(pose, index)
      draw(pose)
    }
  }
}
