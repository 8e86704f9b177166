import type { Random } from '../../engine/random.ts'
import type { EcosystemConfig } from './config.ts'
import type { Layout } from './level.ts'
import { BELLADONNA, HOGWEED, HUMAN, kindOf, SPECIES } from './species.ts'

/** Far enough that nothing kills the human before his first move. */
const CLEARING_RADIUS = 2
/** A crowded board may have no clearing at all. */
const CLEARING_TRIES = 200

/** How many of each kind to sow. Every species with a share gets at least one cell, while there are cells. */
export function quotasOf({ width, height, species }: EcosystemConfig): Map<number, number> {
  const cells = width * height
  const quotas = new Map(species.human.share > 0 ? [[HUMAN, 1]] : [])
  const sown = SPECIES.filter(({ id }) => id !== 'human' && species[id].share > 0)
  let room = cells - quotas.size
  let due = 0
  sown.forEach(({ id }, index) => {
    // Rounding the running total lets shares that add up to 1 fill the board exactly.
    const before = Math.round(due)
    due += species[id].share * cells
    const spare = room - (sown.length - 1 - index)
    const quota = Math.min(room, Math.max(1, Math.min(Math.round(due) - before, spare)))
    quotas.set(kindOf(id), quota)
    room -= quota
  })
  return quotas
}

export function sow(config: EcosystemConfig, random: Random): Layout {
  const { width, height } = config
  const cells = new Uint8Array(width * height)
  let filled = 0
  for (const [kind, quota] of quotasOf(config)) {
    cells.fill(kind, filled, filled + quota)
    filled += quota
  }
  random.shuffle(cells)
  moveHumanToClearing(cells, config, random)
  return { width, height, cells, elders: new Map(), immortalTurns: 0 }
}

/** Swaps the human with whatever is in a random cell that has no killer near it. */
function moveHumanToClearing(cells: Uint8Array, { width, height, species }: EcosystemConfig, random: Random): void {
  const human = cells.indexOf(HUMAN)
  const stronger = SPECIES.filter(({ id }) => species[id].strength > species.human.strength).map(({ id }) => kindOf(id))
  const killers = [BELLADONNA, HOGWEED, ...stronger]
  const isClearing = (cell: number): boolean => {
    const x = cell % width
    const y = (cell - x) / width
    for (let row = Math.max(0, y - CLEARING_RADIUS); row <= Math.min(height - 1, y + CLEARING_RADIUS); row++) {
      const near = cells.subarray(
        row * width + Math.max(0, x - CLEARING_RADIUS),
        row * width + Math.min(width, x + CLEARING_RADIUS + 1),
      )
      if (near.some((kind) => killers.includes(kind))) return false
    }
    return true
  }
  for (let tries = 0; human !== -1 && tries < CLEARING_TRIES; tries++) {
    const cell = random.below(cells.length)
    if (!isClearing(cell)) continue
    cells[human] = cells[cell]
    cells[cell] = HUMAN
    return
  }
}
