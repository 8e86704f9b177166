import { TILE_COUNT, type Tileset } from './art/tileset.ts'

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

const PRELUDE = `
precision highp float;
uniform sampler2D tileFacts;
uniform float slots, slotPixels;
vec4 flatColour(float tile) { return texture2D(tileFacts, vec2((tile + 0.5) / ${TILE_COUNT}.0, 0.25)); }
// In pixels, from two numbers of two bytes each.
vec2 sizeOf(float tile) {
  vec4 bytes = floor(255.0 * texture2D(tileFacts, vec2((tile + 0.5) / ${TILE_COUNT}.0, 0.75)) + 0.5);
  return bytes.rb + 256.0 * bytes.ga;
}
`

const VERTEX_PRELUDE = `${PRELUDE}
uniform mat3 toClip;
vec4 project(vec2 point) { return vec4((toClip * vec3(point, 1.0)).xy, 0.0, 1.0); }
`

const FRAGMENT_PRELUDE = `${PRELUDE}
uniform sampler2D atlas;
// 'within' runs from 0 to 1 across a tile of that size.
vec4 spriteColour(float tile, vec2 size, vec2 within) {
  float row = floor((tile + 0.5) / slots);
  vec2 pixel = clamp(within * size, vec2(0.25), size - 0.25);
  vec4 colour = texture2D(atlas, (vec2(tile - row * slots, row) + pixel / slotPixels) / slots);
  return vec4(colour.rgb, 1.0) * colour.a * step(0.5, size.x);
}
`

/** Asking a context for a location costs more than using it, so each is asked for once. */
interface Program {
  linked: WebGLProgram
  uniforms: Map<string, WebGLUniformLocation | null>
  attributes: Map<string, number>
}

/** Each context's programs. A context that comes back from being lost gets a new map, by which batches know. */
const programsByContext = new WeakMap<Gl, Map<ShaderSource, Program>>()

/** Call when a lost context comes back: everything made on it is gone, and is made again when next drawn. */
export function forgetGpuObjects(gl: Gl): void {
  programsByContext.delete(gl)
}

/** One layer's textures and buffers. They take typed arrays as they are, which Phaser's own objects cannot. */
export class GpuBatch {
  private programs?: Map<ShaderSource, Program>
  private readonly textures = new Map<string, { texture: WebGLTexture; version?: number | string }>()
  private readonly buffers = new Map<string, { buffer: WebGLBuffer; version?: number }>()
  private readonly enabled: number[] = []
  private program!: Program
  private nextUnit = 0

  constructor(private readonly gl: Gl) {}

  begin(source: ShaderSource, { a, b, c, d, e, f }: Affine, tileset: Tileset): void {
    const { gl } = this
    const programs = programsByContext.get(gl) ?? new Map<ShaderSource, Program>()
    if (this.programs !== programs) {
      programsByContext.set(gl, programs)
      this.programs = programs
      this.textures.clear()
      this.buffers.clear()
    }
    this.program = programs.get(source) ?? compile(gl, source)
    programs.set(source, this.program)
    gl.useProgram(this.program.linked)
    const scaleX = 2 / gl.drawingBufferWidth
    const scaleY = -2 / gl.drawingBufferHeight
    const toClip = [a * scaleX, b * scaleY, 0, c * scaleX, d * scaleY, 0, e * scaleX - 1, f * scaleY + 1, 1]
    gl.uniformMatrix3fv(this.uniformAt('toClip'), false, toClip)
    this.uniform('slots', tileset.columns)
    this.uniform('slotPixels', tileset.slot)
    this.nextUnit = 0
    this.texture('atlas', tileset.version, () =>
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, tileset.canvas),
    )
    this.texture('tileFacts', tileset.version, () => {
      const facts = Uint8Array.of(...tileset.flat, ...new Uint8Array(tileset.sizes.buffer))
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, TILE_COUNT, 2, 0, gl.RGBA, gl.UNSIGNED_BYTE, facts)
    })
  }

  uniform(name: string, x: number, y?: number): void {
    if (y === undefined) this.gl.uniform1f(this.uniformAt(name), x)
    else this.gl.uniform2f(this.uniformAt(name), x, y)
  }

  /** Binds an array as a texture of one byte a texel, uploading it only if `version` has changed. */
  bytes(name: string, version: number | string, bytes: Uint8Array, width: number, height: number): void {
    const { gl } = this
    this.texture(name, version, () =>
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.LUMINANCE, width, height, 0, gl.LUMINANCE, gl.UNSIGNED_BYTE, bytes),
    )
  }

  /**
   * Binds an array as an attribute of `size` numbers a vertex, uploading it only if `version` has changed.
   * A plain number serves for every vertex.
   */
  attribute(name: string, version: number, values: Float32Array | Uint8Array | number, size = 1): void {
    const { gl, program } = this
    const location = program.attributes.get(name) ?? gl.getAttribLocation(program.linked, name)
    program.attributes.set(name, location)
    if (location < 0) return
    if (typeof values === 'number') {
      gl.vertexAttrib4f(location, values, values, values, values)
      return
    }
    const entry = this.buffers.get(name) ?? { buffer: gl.createBuffer() }
    gl.bindBuffer(gl.ARRAY_BUFFER, entry.buffer)
    if (entry.version !== version) gl.bufferData(gl.ARRAY_BUFFER, values, gl.DYNAMIC_DRAW)
    entry.version = version
    this.buffers.set(name, entry)
    gl.enableVertexAttribArray(location)
    gl.vertexAttribPointer(location, size, values instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE, false, 0, 0)
    this.enabled.push(location)
  }

  draw(mode: 'POINTS' | 'TRIANGLES' | 'TRIANGLE_STRIP', vertices: number): void {
    this.gl.drawArrays(this.gl[mode], 0, vertices)
    for (const location of this.enabled.splice(0)) this.gl.disableVertexAttribArray(location)
  }

  destroy(): void {
    if (this.programs !== programsByContext.get(this.gl)) return
    for (const { texture } of this.textures.values()) this.gl.deleteTexture(texture)
    for (const { buffer } of this.buffers.values()) this.gl.deleteBuffer(buffer)
  }

  private uniformAt(name: string): WebGLUniformLocation | null {
    const { linked, uniforms } = this.program
    if (!uniforms.has(name)) uniforms.set(name, this.gl.getUniformLocation(linked, name))
    return uniforms.get(name) ?? null
  }

  private texture(name: string, version: number | string, upload: () => void): void {
    const { gl } = this
    const entry = this.textures.get(name) ?? { texture: gl.createTexture() }
    gl.activeTexture(gl.TEXTURE0 + this.nextUnit)
    gl.bindTexture(gl.TEXTURE_2D, entry.texture)
    gl.uniform1i(this.uniformAt(name), this.nextUnit++)
    if (entry.version === version) return
    // Either would make an upload several times dearer. The shader multiplies by alpha instead.
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST)
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE)
    upload()
    this.textures.set(name, { ...entry, version })
  }
}

function compile(gl: Gl, { vertex, fragment }: ShaderSource): Program {
  const linked = gl.createProgram()
  const stages = [
    [gl.VERTEX_SHADER, VERTEX_PRELUDE + vertex],
    [gl.FRAGMENT_SHADER, FRAGMENT_PRELUDE + fragment],
  ] as const
  for (const [type, text] of stages) {
    const shader = gl.createShader(type)
    if (!shader) continue
    gl.shaderSource(shader, text)
    gl.compileShader(shader)
    gl.attachShader(linked, shader)
  }
  // Desktop drivers are slow unless the first attribute is an array, as every shader's first one is.
  gl.bindAttribLocation(linked, 0, /attribute \w+ (\w+)/.exec(vertex)?.[1] ?? '')
  gl.linkProgram(linked)
  if (!gl.getProgramParameter(linked, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`A shader did not compile: ${gl.getProgramInfoLog(linked)}`)
  }
  return { linked, uniforms: new Map(), attributes: new Map() }
}
