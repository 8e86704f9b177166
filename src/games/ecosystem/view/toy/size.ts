// How large a world of `million-lives` this device gets. The menu loads this file, so it imports nothing.

export const PRESET = 'million-lives'
/** They hold a little over a million organisms. */
export const FULL_CELLS = 1_250_000
/** The smallest world: on a much smaller board, the wolves can eat every sheep. */
export const SMALLEST_SHARE = 1 / 8
/** A longer board would pass the limit on a side. */
const MAX_ASPECT = 3
/** What `stepsPerMs` gives on a device that plays the full world at about 20 turns a second. */
const FULL_STEPS_PER_MS = 70_000
const ROUNDS = 7
const ROUND_MS = 3
const STEPS_PER_BATCH = 2048

/** A board of the window's shape, with this share of the full number of cells. */
export function boardFor(windowWidth: number, windowHeight: number, share: number): { width: string; height: string } {
  // A hidden element has no shape.
  const aspect = Math.min(MAX_ASPECT, Math.max(1 / MAX_ASPECT, windowWidth / windowHeight || 1))
  const width = Math.round(Math.sqrt(FULL_CELLS * share * aspect))
  return { width: String(width), height: String(Math.ceil((FULL_CELLS * share) / width)) }
}

/** The full world, or a half, a quarter or an eighth of it. A browser that does not tell its memory is taken to have enough. */
export function shareFor(stepsPerMs: number, memoryGb = Infinity): number {
  const affordable = Math.min(1, stepsPerMs / FULL_STEPS_PER_MS, memoryGb / 4)
  return Math.max(SMALLEST_SHARE, 2 ** Math.floor(Math.log2(affordable)))
}

let deviceShare: number | undefined

export function shareForThisDevice(): number {
  deviceShare ??= shareFor(stepsPerMs(), (navigator as { deviceMemory?: number }).deviceMemory)
  return deviceShare
}

/** Times work like a turn's: random branches over bytes. The second best round counts: many are cold or interrupted. */
function stepsPerMs(): number {
  const cells = new Uint8Array(1 << 16)
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now()
    let steps = 0
    for (; performance.now() - start < ROUND_MS; steps += STEPS_PER_BATCH) stir(cells, steps + 1)
    return steps / (performance.now() - start)
  })
  return rounds.sort((one, other) => other - one)[1]
}

function stir(cells: Uint8Array, seed: number): void {
  for (let step = 0, bits = seed; step < STEPS_PER_BATCH; step++) {
    bits = (Math.imul(bits, 1664525) + 1013904223) | 0
    if ((cells[bits >>> 16] + (bits >>> 15)) & 1) cells[bits >>> 16]++
    else cells[step] ^= bits >>> 24
  }
}
