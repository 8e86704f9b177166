import { ATLAS_COLUMNS, type Atlas } from './art/atlas.ts'
import { SPRITE_SIZE } from './art/sprite-sheet.ts'

type Gl = WebGLRenderingContext

export interface ShaderSource {
  vertex: string
  fragment: string
}

/** From board units to pixels of the canvas. */
export interface Affine {
  a: number
  b: number
  c: number
  d: number
  e: number
  f: number
}

const VERTEX_PRELUDE = `
precision highp float;
uniform mat3 toClip;
vec4 project(vec2 point) { return vec4((toClip * vec3(point, 1.0)).xy, 0.0, 1.0); }
`

const FRAGMENT_PRELUDE = `
precision highp float;
uniform sampler2D atlas;
uniform sampler2D flatColours;
vec2 placeOf(float tile) { return vec2(mod(tile + 0.5, ${ATLAS_COLUMNS}.0) - 0.5, floor((tile + 0.5) / ${ATLAS_COLUMNS}.0)); }
vec4 flatColour(float tile) { return texture2D(flatColours, (placeOf(tile) + 0.5) / ${ATLAS_COLUMNS}.0); }
vec4 spriteColour(float tile, vec2 within) {
  vec2 inset = clamp(within, ${0.25 / SPRITE_SIZE}, ${1 - 0.25 / SPRITE_SIZE});
  return texture2D(atlas, (placeOf(tile) + inset) / ${ATLAS_COLUMNS}.0);
}
`

/** Programs are compiled once for each context. */
const programs = new Map<ShaderSource, WebGLProgram>()
let generation = 0

/** Call when a lost context comes back: everything made on it is gone, and is made again when next drawn. */
export function forgetGpuObjects(): void {
  programs.clear()
  generation++
}

/** One layer's textures and buffers. They take typed arrays as they are, which Phaser's own objects cannot. */
export class GpuBatch {
  private generation = -1
  private readonly textures = new Map<string, { texture: WebGLTexture; version: number }>()
  private readonly buffers = new Map<string, { buffer: WebGLBuffer; version: number }>()
  private readonly attributes: number[] = []
  private program!: WebGLProgram
  private nextUnit = 0

  constructor(private readonly gl: Gl) {}

  begin(source: ShaderSource, { a, b, c, d, e, f }: Affine, atlas: Atlas): void {
    const { gl } = this
    if (this.generation !== generation) {
      this.generation = generation
      this.textures.clear()
      this.buffers.clear()
    }
    this.program = programs.get(source) ?? compile(gl, source)
    programs.set(source, this.program)
    gl.useProgram(this.program)
    const scaleX = 2 / gl.drawingBufferWidth
    const scaleY = -2 / gl.drawingBufferHeight
    const toClip = [a * scaleX, b * scaleY, 0, c * scaleX, d * scaleY, 0, e * scaleX - 1, f * scaleY + 1, 1]
    gl.uniformMatrix3fv(gl.getUniformLocation(this.program, 'toClip'), false, toClip)
    this.nextUnit = 0
    this.texture('atlas', atlas.version, () =>
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas.canvas),
    )
    this.bytes('flatColours', atlas.version, atlas.flat, ATLAS_COLUMNS, ATLAS_COLUMNS, gl.RGBA)
  }

  uniform(name: string, ...values: number[]): void {
    const location = this.gl.getUniformLocation(this.program, name)
    if (values.length === 1) this.gl.uniform1fv(location, values)
    else this.gl.uniform2fv(location, values)
  }

  /** Binds an array as a texture, uploading it only if `version` has changed. */
  bytes(
    name: string,
    version: number,
    bytes: Uint8Array,
    width: number,
    height: number,
    format: number = this.gl.LUMINANCE,
  ): void {
    const { gl } = this
    this.texture(name, version, () =>
      gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, format, gl.UNSIGNED_BYTE, bytes),
    )
  }

  /** Binds an array as an attribute of `size` numbers a vertex, uploading it only if `version` has changed. */
  attribute(name: string, version: number, values: Float32Array | Uint8Array, size = 1): void {
    const { gl } = this
    const entry = this.buffers.get(name) ?? { buffer: gl.createBuffer(), version: -1 }
    gl.bindBuffer(gl.ARRAY_BUFFER, entry.buffer)
    if (entry.version !== version) gl.bufferData(gl.ARRAY_BUFFER, values, gl.DYNAMIC_DRAW)
    this.buffers.set(name, { ...entry, version })
    const location = gl.getAttribLocation(this.program, name)
    gl.enableVertexAttribArray(location)
    gl.vertexAttribPointer(location, size, values instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE, false, 0, 0)
    this.attributes.push(location)
  }

  draw(mode: 'POINTS' | 'TRIANGLES' | 'TRIANGLE_STRIP', vertices: number): void {
    this.gl.drawArrays(this.gl[mode], 0, vertices)
    for (const location of this.attributes.splice(0)) this.gl.disableVertexAttribArray(location)
  }

  destroy(): void {
    if (this.generation !== generation) return
    for (const { texture } of this.textures.values()) this.gl.deleteTexture(texture)
    for (const { buffer } of this.buffers.values()) this.gl.deleteBuffer(buffer)
  }

  private texture(name: string, version: number, upload: () => void): void {
    const { gl } = this
    const entry = this.textures.get(name) ?? { texture: gl.createTexture(), version: -1 }
    gl.activeTexture(gl.TEXTURE0 + this.nextUnit)
    gl.bindTexture(gl.TEXTURE_2D, entry.texture)
    gl.uniform1i(gl.getUniformLocation(this.program, name), this.nextUnit++)
    if (entry.version === version) return
    // Either would make an upload several times dearer. Sprites are opaque or clear, so they need no multiplying.
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST)
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE)
    upload()
    this.textures.set(name, { ...entry, version })
  }
}

function compile(gl: Gl, { vertex, fragment }: ShaderSource): WebGLProgram {
  const program = gl.createProgram()
  const stages = [
    [gl.VERTEX_SHADER, VERTEX_PRELUDE + vertex],
    [gl.FRAGMENT_SHADER, FRAGMENT_PRELUDE + fragment],
  ] as const
  for (const [type, text] of stages) {
    const shader = gl.createShader(type)
    if (!shader) continue
    gl.shaderSource(shader, text)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`A shader did not compile: ${gl.getProgramInfoLog(program)}`)
  }
  return program
}
