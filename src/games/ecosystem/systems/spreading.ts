import type { EcosystemWorld } from '../components.ts'
import { forgetRemoved, lineUp } from '../line-up.ts'
import { MAX_SPREAD_TRIES } from '../species.ts'
import { KIND_MASK } from '../turn-order.ts'
import { plantsIn } from './plants.ts'

export const NOT_MOVED = -1

/** Each plant takes its turn, unless it did so in `movement`. */
export function spreading(world: EcosystemWorld): void {
  lineUp(world)
  const { turnOrder, traits, values } = world
  const { spreadBand, spreadOne } = plantsIn(world)
  for (const band of values.movedAt === world.tick ? [] : turnOrder.early) {
    for (let place = 0, { size } = turnOrder.gather(band, world.tick, true); place < size; place++) {
      if (traits.isAnimal[band.roots[place] & KIND_MASK] === 0) spreadOne(band, place)
    }
  }
  if (values.movedAt === world.tick && values.eatenTries.length > 0) spreadAroundEaten(world)
  else for (const band of turnOrder.late) spreadBand(band)
  values.movedAt = NOT_MOVED
  values.eatenTries.length = 0
}

/**
 * Tells `spreading` that `movement` has run. A plant eaten this turn still throws its dice, but a tick that is played
 * a system at a time may be saved in between, which drops the dead, so then their tries are noted too.
 */
export function handOverToSpreading(world: EcosystemWorld): void {
  const { values, alive, traits } = world
  values.movedAt = world.tick
  values.eatenTries.length = 0
  if (!world.turnOrder.listsTheDead) return
  // With a system off, this may be the first of a stepped tick, which `next` does not yet show.
  if (world.schedule.next === '' && world.schedule.off.size === 0) return
  let survivors = 0
  for (const { ids, roots, size } of world.turnOrder.late) {
    for (let place = 0; place < size; place++) {
      if (alive[ids[place]] === 1) survivors++
      else values.eatenTries.push([survivors, traits.spreadTries[roots[place] & KIND_MASK]])
    }
  }
  forgetRemoved(world)
}

function spreadAroundEaten(world: EcosystemWorld): void {
  const { eatenTries } = world.values
  const { spreadOne } = plantsIn(world)
  let next = 0
  let survivors = 0
  const throwForEaten = (upTo: number): void => {
    for (; next < eatenTries.length && eatenTries[next][0] <= upTo; next++) {
      for (let tries = Math.min(eatenTries[next][1], MAX_SPREAD_TRIES); tries > 0; tries--) world.random.bits()
    }
  }
  for (const band of world.turnOrder.late) {
    for (let place = 0, { size } = world.turnOrder.gather(band, world.tick, true); place < size; place++) {
      throwForEaten(survivors++)
      spreadOne(band, place)
    }
  }
  throwForEaten(Infinity)
}
