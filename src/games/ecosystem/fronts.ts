// The key `sowing=fronts`: spiral waves of sheep with wolves behind them, as a food chain forms after some hundred turns.
import { atan2, type GridSize, type Random } from 'myriad-arcade/engine'
import { EMPTY, kindNamed, SHIPPED_SPECIES } from './species.ts'

export const [WOLF, SHEEP, GRASS] = ['wolf', 'sheep', 'grass'].map((id) => kindNamed(SHIPPED_SPECIES, id))

/** Cells from one front to the next. */
const WAVELENGTH = 104
/** Cells from one spiral's centre to the next, on average. */
const SPACING = 330
/** The wave is worked out once in this many cells each way, and interpolated between. */
const STEP = 4
/** Bends that keep a front from being a perfect curve: cells across, and depth in waves. */
const BENDS = [
  { size: 90, depth: 0.3 },
  { size: 26, depth: 0.11 },
]

/** A cut through one wave, from its back to its front: how far along, and each species' share of the cells there. */
// biome-ignore format: a table reads best with a row to a place
const PROFILE = [
  { at: 0,    wolf: 0,    sheep: 0,    grass: 1 },
  { at: 0.3,  wolf: 0,    sheep: 0,    grass: 1 },
  { at: 0.4,  wolf: 0.03, sheep: 0,    grass: 0.85 },
  { at: 0.47, wolf: 0.14, sheep: 0,    grass: 0.05 },
  { at: 0.54, wolf: 0.5,  sheep: 0.02, grass: 0 },
  { at: 0.58, wolf: 0.5,  sheep: 0.2,  grass: 0 },
  { at: 0.62, wolf: 0,    sheep: 0.75, grass: 0 },
  { at: 0.82, wolf: 0,    sheep: 0.88, grass: 0.02 },
  { at: 0.92, wolf: 0,    sheep: 0.02, grass: 0.95 },
  { at: 1,    wolf: 0,    sheep: 0,    grass: 1 },
]
const PHASES = 256
const DRAWS = 256

/** By phase and then by a random byte, who is sown. */
function kindsByPhase(): Uint8Array {
  const table = new Uint8Array(PHASES * DRAWS).fill(EMPTY)
  for (let phase = 0; phase < PHASES; phase++) {
    const next = PROFILE.findIndex(({ at }) => at > phase / PHASES)
    const [from, to] = [PROFILE[next - 1], PROFILE[next]]
    const along = (phase / PHASES - from.at) / (to.at - from.at)
    let start = phase * DRAWS
    for (const [kind, id] of [[WOLF, 'wolf'] as const, [SHEEP, 'sheep'] as const, [GRASS, 'grass'] as const]) {
      const end = start + Math.floor(DRAWS * between(from[id], to[id], along))
      table.fill(kind, start, end)
      start = end
    }
  }
  return table
}

/** The share of the cells that fronts hold, on average. */
export function frontsDensity(): number {
  return kindsByPhase().filter((kind) => kind !== EMPTY).length / (PHASES * DRAWS)
}

export function sowFronts({ width, height }: GridSize, random: Random): Uint8Array {
  const columns = Math.ceil(width / STEP) + 1
  const waveAt = createWave({ width, height }, random)
  const waves = Float64Array.from({ length: columns * (Math.ceil(height / STEP) + 1) }, (_, node) =>
    waveAt(STEP * (node % columns), STEP * Math.floor(node / columns)),
  )
  const kinds = kindsByPhase()
  const cells = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const node = Math.floor(y / STEP) * columns + Math.floor(x / STEP)
      const across = slope(waves[node], waves[node + 1]) * (x % STEP)
      const down = slope(waves[node], waves[node + columns]) * (y % STEP)
      const phase = Math.floor((waves[node] + across + down) * PHASES) & (PHASES - 1)
      cells[y * width + x] = kinds[phase * DRAWS + (random.bits() & (DRAWS - 1))]
    }
  }
  return cells
}

/** Waves a cell between two nodes. Whole waves are left out, since the angle round a centre jumps by one. */
function slope(from: number, to: number): number {
  return (to - from - Math.round(to - from)) / STEP
}

/** Counts waves at a point: one for each wavelength from the nearest centre, and one for each turn round any centre. */
function createWave(size: GridSize, random: Random): (x: number, y: number) => number {
  const [columns, rows] = [size.width, size.height].map((side) => Math.max(1, Math.round(side / SPACING)))
  const centres = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)]
    const x = ((column + random.between(0.2, 0.8)) * size.width) / columns
    const y = ((row + random.between(0.2, 0.8)) * size.height) / rows
    // Neighbours turn opposite ways, so that their turns cancel far from both.
    return { x, y, spin: (column + row) % 2 === 0 ? 1 : -1 }
  })
  const bends = BENDS.map((bend) => createBend(size, bend, random))
  return (x, y) => {
    // Multiplying complex numbers adds their angles, which saves an arctangent for each centre.
    let [real, imaginary, nearest] = [1, 0, Infinity]
    for (const centre of centres) {
      const across = x - centre.x
      const down = (y - centre.y) * centre.spin
      const distance = Math.sqrt(across * across + down * down) || 1
      const turned = (real * across - imaginary * down) / distance
      imaginary = (real * down + imaginary * across) / distance
      real = turned
      nearest = Math.min(nearest, distance)
    }
    return nearest / WAVELENGTH + atan2(imaginary, real) / (2 * Math.PI) + bends[0](x, y) + bends[1](x, y)
  }
}

/** Value noise: random heights on a lattice, smoothly joined. */
function createBend(
  { width, height }: GridSize,
  { size, depth }: (typeof BENDS)[number],
  random: Random,
): (x: number, y: number) => number {
  const columns = Math.ceil(width / size) + 2
  const heights = Float64Array.from({ length: columns * (Math.ceil(height / size) + 2) }, () => random.unit() * depth)
  const ease = (share: number): number => share * share * (3 - 2 * share)
  return (x, y) => {
    const node = Math.floor(y / size) * columns + Math.floor(x / size)
    const across = ease((x % size) / size)
    const above = between(heights[node], heights[node + 1], across)
    const below = between(heights[node + columns], heights[node + columns + 1], across)
    return between(above, below, ease((y % size) / size))
  }
}

function between(from: number, to: number, share: number): number {
  return from + (to - from) * share
}
