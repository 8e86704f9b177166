import { grid, type Random } from 'myriad-arcade/engine'
import type { EcosystemConfig } from './config.ts'
import type { Layout } from './level.ts'
import { HUMAN } from './species.ts'
import { speciesOf } from './species-table.ts'

/** Far enough that nothing kills the human before his first move. */
const CLEARING_RADIUS = 2
/** A crowded board may have no clearing at all. */
const CLEARING_TRIES = 200

/** How many of each kind to sow. Every species with a share gets at least one cell, while there are cells. */
export function quotasOf(config: EcosystemConfig): Map<number, number> {
  const cells = config.width * config.height
  const species = speciesOf(config)
  const quotas = new Map(config.species.human.share > 0 ? [[HUMAN, 1]] : [])
  const sown = species.filter(({ form, share }) => form !== 'human' && share > 0)
  let room = cells - quotas.size
  let due = 0
  sown.forEach((row, index) => {
    // Rounding the running total lets shares that add up to 1 fill the board exactly.
    const before = Math.round(due)
    due += row.share * cells
    const spare = room - (sown.length - 1 - index)
    const quota = Math.min(room, Math.max(1, Math.min(Math.round(due) - before, spare)))
    quotas.set(species.indexOf(row) + 1, quota)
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
function moveHumanToClearing(cells: Uint8Array, config: EcosystemConfig, random: Random): void {
  const { width, height } = config
  const human = cells.indexOf(HUMAN)
  const killers = speciesOf(config).flatMap(({ poisonous, burns, strength }, index) =>
    poisonous || burns || strength > config.species.human.strength ? index + 1 : [],
  )
  const isClearing = (cell: number): boolean => {
    const [x, y] = [grid.xOf(config, cell), grid.yOf(config, cell)]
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
