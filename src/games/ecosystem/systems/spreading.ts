import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { hasRoomForBirth, lineUp, removeAt, report, spawn } from '../organisms.ts'
import { KIND_BITS, MAX_SPREAD_TRIES } from '../species.ts'
import { type Band, KIND_MASK } from '../turn-order.ts'
import { isImmortal } from './abilities.ts'
import { isBurnedBy } from './defences.ts'

export const NOT_MOVED = -1

/** Each plant burns its neighbours if it does that, and tries to sow the free ones, unless it did so in `movement`. */
export function spreading(world: EcosystemWorld): void {
  lineUp(world)
  const { turnOrder, traits, values } = world
  for (const band of values.movedAt === world.tick ? [] : turnOrder.early) {
    for (let place = 0, { size } = band; place < size; place++) {
      if (traits.isAnimal[band.roots[place] & KIND_MASK] === 0) spreadOne(world, band, place)
    }
  }
  if (values.movedAt === world.tick && values.eatenTries.length > 0) spreadAroundEaten(world)
  else for (const band of turnOrder.late) spreadBand(world, band)
  values.movedAt = NOT_MOVED
  values.eatenTries.length = 0
}

/**
 * Tells `spreading` that `movement` has run. A plant eaten this turn still throws its dice, but a tick that is played
 * a system at a time clears the dead away in between, so then their tries are noted too.
 */
export function handOverToSpreading(world: EcosystemWorld): void {
  const { values, alive, traits } = world
  values.movedAt = world.tick
  values.eatenTries.length = 0
  // With a system off, this may be the first of a stepped tick, which `next` does not yet show.
  if (world.schedule.next === '' && world.schedule.off.size === 0) return
  let survivors = 0
  for (const { ids, roots, size } of world.turnOrder.late) {
    for (let place = 0; place < size; place++) {
      if (alive[ids[place]] === 1) survivors++
      else values.eatenTries.push([survivors, traits.spreadTries[roots[place] & KIND_MASK]])
    }
  }
  world.pools.organisms.sweep()
}

function spreadAroundEaten(world: EcosystemWorld): void {
  const { eatenTries } = world.values
  let next = 0
  let survivors = 0
  const throwForEaten = (upTo: number): void => {
    for (; next < eatenTries.length && eatenTries[next][0] <= upTo; next++) {
      for (let tries = Math.min(eatenTries[next][1], MAX_SPREAD_TRIES); tries > 0; tries--) world.random.bits()
    }
  }
  for (const band of world.turnOrder.late) {
    for (let place = 0, { size } = band; place < size; place++) {
      throwForEaten(survivors++)
      spreadOne(world, band, place)
    }
  }
  throwForEaten(Infinity)
}

export function spreadBand(world: EcosystemWorld, band: Band): void {
  const { traits, turnOrder } = world
  const tries = band.kinds.reduce((total, kind) => total + turnOrder.listed[kind] * traits.spreadTries[kind], 0)
  spread(world, band, 0, band.size, tries)
}

/** One member of a band, which may be an animal that has moved since it was enrolled. */
export function spreadOne(world: EcosystemWorld, band: Band, place: number): void {
  const kind = band.roots[place] & KIND_MASK
  band.roots[place] = (world.components.organism.cell[band.ids[place]] << KIND_BITS) | kind
  spread(world, band, place, place + 1, world.traits.spreadTries[kind])
}

/**
 * Most tries fail. So the dice are thrown in runs, up to the next success, and a plant whose tries all fall within a
 * run costs one subtraction. `unthrown` starts as the tries of all these plants: one eaten this turn still throws.
 */
function spread(world: EcosystemWorld, { ids, roots }: Band, start: number, end: number, unthrown: number): void {
  const { random, board } = world
  const { spreadTries, burns } = world.traits
  const { spreadChance } = world.config
  let misses = random.missesBefore(spreadChance, unthrown)
  unthrown -= misses + 1
  for (let place = start; place < end; place++) {
    const root = roots[place]
    const kind = root & KIND_MASK
    if (burns[kind] === 1) burnNeighbours(world, ids[place], kind, root >> KIND_BITS)
    let tries = spreadTries[kind]
    while (tries > misses) {
      tries -= misses + 1
      // On a full board most have no room, and then nothing else need be read.
      if (board.freeAround(root >> KIND_BITS) !== 0) sowNeighbour(world, ids[place], kind, root >> KIND_BITS)
      misses = random.missesBefore(spreadChance, unthrown)
      unthrown -= misses + 1
    }
    misses -= tries
  }
}

function sowNeighbour(world: EcosystemWorld, parent: number, kind: number, cell: number): void {
  if (world.alive[parent] === 0) return
  const free = world.board.randomFreeNeighbour(cell, world.random)
  if (free !== NO_CELL && hasRoomForBirth(world)) spawn(world, kind, free)
}

function burnNeighbours(world: EcosystemWorld, burner: number, kind: number, cell: number): void {
  if (world.alive[burner] === 0) return
  const { kinds } = world.board
  const steps = world.board.stepsFrom(cell)
  for (let direction = 0; direction < steps.length; direction++) {
    const neighbour = cell + steps[direction]
    const victim = kinds[neighbour]
    if (!isBurnedBy(world, victim, kind) || isImmortal(world, victim)) continue
    report(world, 'burned', neighbour, kind, victim)
    removeAt(world, neighbour)
  }
}
