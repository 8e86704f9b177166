import type { EcosystemWorld } from '../components.ts'
import { CYBER_SHEEP, HOGWEED } from '../species.ts'

/** More steps than any board has. The margin keeps it, so no trail leads off the board. */
const FAR = 0x7fff

/**
 * Measures every cell's steps to the nearest hogweed, once for all the cyber-sheep. Nothing blocks a scent,
 * so one sweep down the board and one back up are exact on all three grids.
 */
export function scentHogweed(world: EcosystemWorld): void {
  const { board, counts, scent } = world
  world.hasScent = counts[CYBER_SHEEP] > 0 && counts[HOGWEED] > 0
  if (!world.hasScent) return
  const { width, height, kinds } = board
  // A cell has one to three neighbours in the next row. Naming one twice does no harm.
  const [a, b = a, c = a] = board.steps.filter((step) => step > 1)
  scent.fill(FAR)
  for (let y = 0; y < height; y++) {
    const first = board.cellAt(0, y)
    for (let cell = first, steps = FAR; cell < first + width; cell++) {
      const above = least(scent[cell - a], least(scent[cell - b], scent[cell - c]))
      steps = kinds[cell] === HOGWEED ? 0 : least(steps, above) + 1
      scent[cell] = steps
    }
  }
  for (let y = height - 1; y >= 0; y--) {
    const first = board.cellAt(0, y)
    for (let cell = first + width - 1, steps = FAR; cell >= first; cell--) {
      const below = least(scent[cell + a], least(scent[cell + b], scent[cell + c]))
      steps = least(steps + 1, least(below + 1, scent[cell]))
      scent[cell] = steps
    }
  }
}

/** A random neighbour among those that are a step nearer the hogweed. */
export function followScent({ board, scent, random }: EcosystemWorld, from: number): number {
  const { steps, choices } = board
  let count = 0
  for (let index = 0; index < steps.length; index++) {
    if (scent[from + steps[index]] < scent[from]) choices[count++] = from + steps[index]
  }
  return board.choose(count, random)
}

/** `Math.min` without a branch, which a processor could not predict here. */
function least(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31))
}
