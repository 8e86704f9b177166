import type { EcosystemWorld } from '../components.ts'
import { report } from '../happenings.ts'
import { lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { KIND_MASK } from '../turn-order.ts'

/** Whoever has reached its species' lifespan dies. With `lifespanSpread`, each of the last ages is equally likely. */
export function ageing(world: EcosystemWorld): void {
  const { alive, tick, random, config } = world
  const { lifespan } = world.traits
  const { bornAt, cell } = world.components.organism
  lineUp(world)
  for (const band of world.turnOrder.bands) {
    if (band.kinds.every((kind) => lifespan[kind] === 0)) continue
    const { ids, roots, size } = world.turnOrder.gather(band, tick, false)
    for (let place = 0; place < size; place++) {
      const id = ids[place]
      const kind = roots[place] & KIND_MASK
      if (lifespan[kind] === 0 || alive[id] === 0) continue
      const turnsLeft = lifespan[kind] - (tick - bornAt[id])
      if (turnsLeft > lifespan[kind] * config.lifespanSpread) continue
      if (turnsLeft > 0 && random.below(turnsLeft + 1) !== 0) continue
      report(world, 'aged', cell[id], kind)
      organismsIn(world).removeAt(cell[id])
    }
  }
}
