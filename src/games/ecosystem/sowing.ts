import type { Random } from '../../engine/random.ts'
import type { EcosystemConfig } from './config.ts'
import type { Layout } from './level.ts'
import { HUMAN, kindOf, SPECIES } from './species.ts'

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
  return { width, height, cells, elders: new Map(), immortalTurns: 0 }
}
