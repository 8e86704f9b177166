import type { SpriteBuffer } from '../engine/simulation/frame.ts'
import { Tileset } from './art/tileset.ts'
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
  /** `0xrrggbb`, multiplied into the sprite's colours. */
  tint: number
}

const GLIDE_MS = 110
/** A longer move is a jump, which would look wrong as a slide. */
const LONGEST_GLIDE = 2.5
/** More than this are a crowd. */
const MAX_QUADS = 4096
/** The largest point that every GPU can draw. */
const MAX_POINT_PIXELS = 63
const CORNERS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]
const WHITE = 0xffffff

// A tint arrives as the four bytes of 0x00rrggbb, lowest first.
const SHADE = `
varying vec4 shade;
varying vec3 tileAndSize;
uniform float isFar;
vec4 shaded(vec2 within) {
  float tile = floor(tileAndSize.x + 0.5);
  return shade * (isFar > 0.5 ? flatColour(tile) : spriteColour(tile, tileAndSize.yz, within));
}`

const QUADS: ShaderSource = {
  vertex: `
attribute vec2 corner;
attribute vec4 look, quadTint;
varying vec2 within;
varying vec4 shade;
varying vec3 tileAndSize;
void main() {
  within = look.xy;
  tileAndSize = vec3(look.z, sizeOf(look.z));
  shade = vec4(quadTint.bgr / 255.0, 1.0) * look.w;
  gl_Position = project(corner);
}`,
  fragment: `${SHADE}
varying vec2 within;
void main() { gl_FragColor = shaded(within); }`,
}

// A point is an upright square, so it is made wide enough for its sprite, which is turned inside it.
const POINTS: ShaderSource = {
  vertex: `
attribute float x, y, fromX, fromY, tile, angle, scale;
attribute vec4 tint;
uniform float progress, pixels, alpha, boardAngle;
varying vec4 toSprite, shade;
varying vec3 tileAndSize;
void main() {
  tileAndSize = vec3(tile, sizeOf(tile));
  shade = vec4(tint.bgr / 255.0, 1.0) * alpha;
  vec2 size = max(vec2(1.0), tileAndSize.yz / slotPixels * pixels * abs(scale));
  vec2 turn = vec2(cos(angle + boardAngle), sin(angle + boardAngle));
  float side = max(dot(size, abs(turn)), dot(size, abs(turn.yx)));
  toSprite = side * vec4(turn / size.x, vec2(-turn.y, turn.x) / size.y) * (scale < 0.0 ? -1.0 : 1.0);
  if (scale == 0.0) shade = vec4(0.0);
  gl_PointSize = side;
  gl_Position = project(mix(vec2(fromX, fromY), vec2(x, y), progress));
}`,
  fragment: `${SHADE}
varying vec4 toSprite;
void main() {
  vec2 offset = vec2(dot(gl_PointCoord - 0.5, toSprite.xy), dot(gl_PointCoord - 0.5, toSprite.zw));
  gl_FragColor = max(abs(offset.x), abs(offset.y)) > 0.501 ? vec4(0.0) : shaded(offset + 0.5);
}`,
}

/** Draws a list of sprites. A crowd goes to the GPU as it is, as points; otherwise the visible ones become quads. */
export class SpriteLayer extends Layer {
  /** The longer side of the largest tile, in board units. The others are in proportion. */
  size = this.tileset.naturalSize
  /** Adjusts each sprite as it is drawn, to bob, fade or turn it. For a crowd, the list's own columns are faster. */
  style?: (pose: Pose, index: number) => void
  private sprites?: SpriteBuffer
  private progress = (): number => 1
  private corners = new Float32Array(0)
  private looks = new Float32Array(0)
  private tints = new Uint32Array(0)
  private largestScale = 1
  private draws = 0

  /** Shows sprites part of the way from where they were. By default they get there in one short glide. */
  show(sprites: SpriteBuffer | undefined, progress?: () => number): void {
    const startedAt = performance.now()
    this.sprites = sprites
    this.progress = progress ?? ((): number => easedProgress(startedAt, GLIDE_MS))
    this.largestScale = sprites?.scale ? largestOf(sprites.scale, sprites.count) : 1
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

  protected get isEmpty(): boolean {
    return !this.sprites?.count
  }

  protected drawWebGl(gpu: GpuBatch, toPixels: Affine, visible: Box): void {
    const sprites = this.sprites as SpriteBuffer
    const pixels = this.size * pixelsPerUnit(toPixels)
    const boardAngle = Math.atan2(toPixels.b, toPixels.a)
    const widest = pixels * this.largestScale * (sprites.angle || boardAngle ? Math.SQRT2 : 1)
    const asPoints = sprites.count > MAX_QUADS && widest <= MAX_POINT_PIXELS && !this.style
    gpu.begin(asPoints ? POINTS : QUADS, toPixels, this.tileset)
    gpu.uniform('isFar', pixels * this.largestScale < Tileset.FLAT_BELOW_PIXELS ? 1 : 0)
    if (asPoints) this.drawPoints(gpu, sprites, pixels, boardAngle)
    else this.drawQuads(gpu, visible, Math.max(1, 1.5 / pixels))
  }

  protected drawCanvas(context: CanvasRenderingContext2D, { a, b, c, d, e, f }: Affine, visible: Box): void {
    this.forEachVisible(visible, 1, ({ x, y, width, height, angle, alpha, tile, tint }) => {
      const cos = Math.cos(angle)
      const sin = Math.sin(angle)
      context.setTransform(a, b, c, d, e, f)
      context.transform(width * cos, width * sin, -height * sin, height * cos, x, y)
      context.globalAlpha = alpha
      this.tileset.draw(context, tile, -0.5, -0.5, 1, 1, tint)
    })
  }

  private drawPoints(gpu: GpuBatch, sprites: SpriteBuffer, pixels: number, boardAngle: number): void {
    const { count, angle, scale, tint } = sprites
    const { version } = this
    for (const name of ['x', 'y', 'fromX', 'fromY', 'tile'] as const) {
      gpu.attribute(name, version, sprites[name].subarray(0, count))
    }
    gpu.attribute('angle', version, angle?.subarray(0, count) ?? 0)
    gpu.attribute('scale', version, scale?.subarray(0, count) ?? 1)
    gpu.attribute('tint', version, tint ? new Uint8Array(tint.buffer, tint.byteOffset, 4 * count) : 255, 4)
    gpu.uniform('progress', this.progress())
    gpu.uniform('pixels', pixels)
    gpu.uniform('boardAngle', boardAngle)
    gpu.uniform('alpha', this.alpha)
    gpu.draw('POINTS', count)
  }

  private drawQuads(gpu: GpuBatch, visible: Box, enlargement: number): void {
    let vertices = 0
    this.forEachVisible(visible, enlargement, ({ x, y, width, height, angle, alpha, tile, tint }) => {
      if (vertices === this.tints.length) this.makeRoom()
      const { corners, looks, tints } = this
      const cos = Math.cos(angle)
      const sin = Math.sin(angle)
      for (let corner = 0; corner < CORNERS.length; corner += 2, vertices++) {
        const across = (CORNERS[corner] - 0.5) * width
        const down = (CORNERS[corner + 1] - 0.5) * height
        corners[2 * vertices] = x + across * cos - down * sin
        corners[2 * vertices + 1] = y + across * sin + down * cos
        looks[4 * vertices] = CORNERS[corner]
        looks[4 * vertices + 1] = CORNERS[corner + 1]
        looks[4 * vertices + 2] = tile
        looks[4 * vertices + 3] = alpha
        tints[vertices] = tint
      }
    })
    if (vertices === 0) return
    gpu.attribute('corner', this.draws, this.corners.subarray(0, 2 * vertices), 2)
    gpu.attribute('look', this.draws, this.looks.subarray(0, 4 * vertices), 4)
    gpu.attribute('quadTint', this.draws++, new Uint8Array(this.tints.buffer, 0, 4 * vertices), 4)
    gpu.draw('TRIANGLES', vertices)
  }

  /** Doubles the room for quads, which so follows how many are in sight and not how many there are. */
  private makeRoom(): void {
    const { corners, looks, tints } = this
    const vertices = Math.max(6 * 64, 2 * tints.length)
    this.corners = new Float32Array(2 * vertices)
    this.looks = new Float32Array(4 * vertices)
    this.tints = new Uint32Array(vertices)
    this.corners.set(corners)
    this.looks.set(looks)
    this.tints.set(tints)
  }

  private forEachVisible(visible: Box, enlargement: number, draw: (pose: Pose) => void): void {
    const { count, x, y, fromX, fromY, tile, angle, scale, tint } = this.sprites as SpriteBuffer
    const { sizes, slot } = this.tileset
    const progress = this.progress()
    const unitsPerPixel = (this.size * enlargement) / slot
    const reach = this.size * enlargement * this.largestScale
    const pose: Pose = { x: 0, y: 0, width: 0, height: 0, angle: 0, alpha: 0, tile: 0, tint: 0 }
    for (let index = 0; index < count; index++) {
      pose.x = mix(fromX[index], x[index], progress)
      if (pose.x < visible.left - reach || pose.x > visible.right + reach) continue
      pose.y = mix(fromY[index], y[index], progress)
      if (pose.y < visible.top - reach || pose.y > visible.bottom + reach) continue
      const zoom = unitsPerPixel * (scale ? scale[index] : 1)
      pose.tile = tile[index]
      pose.width = zoom * sizes[2 * pose.tile]
      pose.height = zoom * sizes[2 * pose.tile + 1]
      pose.angle = angle ? angle[index] : 0
      pose.tint = tint ? tint[index] : WHITE
      pose.alpha = this.alpha
      this.style?.(pose, index)
      draw(pose)
    }
  }
}

function largestOf(values: Float32Array, count: number): number {
  let largest = 0
  for (let index = 0; index < count; index++) largest = Math.max(largest, Math.abs(values[index]))
  return largest
}
