import { perWorld } from 'myriad-arcade/engine'
import type { EcosystemWorld } from '../components.ts'
import { report } from '../happenings.ts'
import { organismsIn } from '../organisms.ts'
import { KIND_BITS } from '../species.ts'
import { type Band, KIND_MASK } from '../turn-order.ts'
import { isImmortal } from './abilities.ts'
import { defencesIn } from './defences.ts'
import { isWinter } from './seasons.ts'

/** A plant's turn: it burns its neighbours if it does that, and tries to sow the free ones. */
export const plantsIn = perWorld((world: EcosystemWorld) => {
  const { board, alive } = world
  const { organism } = world.components
  const { spreadTries } = world.traits
  const { spawn, hasRoomForBirth, removeAt } = organismsIn(world)
  const { isBurnedBy } = defencesIn(world)

  function spreadBand(band: Band): void {
    const { turnOrder } = world
    turnOrder.gather(band, world.tick, true)
    spread(band, 0, band.size, turnOrder.triesOf(band, spreadTries))
  }

  /** One member of a band, which may be an animal that has moved since it was enrolled. */
  function spreadOne(band: Band, place: number): void {
    const kind = band.roots[place] & KIND_MASK
    band.roots[place] = (organism.cell[band.ids[place]] << KIND_BITS) | kind
    spread(band, place, place + 1, spreadTries[kind])
  }

  /**
   * Most tries fail. So the dice are thrown in runs, up to the next success, and a plant whose tries all fall within a
   * run costs one subtraction. `unthrown` starts as the tries of all these plants: one eaten this turn still throws.
   */
  function spread({ ids, roots }: Band, start: number, end: number, unthrown: number): void {
    const { random, board } = world
    const { spreadTries, burns, idleAfter } = world.traits
    const spreadChance = isWinter(world) ? 0 : world.config.spreadChance
    let misses = random.missesBefore(spreadChance, unthrown)
    unthrown -= misses + 1
    for (let place = start | 0; place < end; place++) {
      let root = roots[place]
      while (idleAfter[root & KIND_MASK] <= misses) {
        misses -= idleAfter[root & KIND_MASK]
        if (++place === end) return
        root = roots[place]
      }
      const kind = root & KIND_MASK
      if (burns[kind] === 1) burnNeighbours(ids[place], kind, root >> KIND_BITS)
      let tries = spreadTries[kind]
      while (tries > misses) {
        tries -= misses + 1
        // On a full board most have no room, and then nothing else need be read.
        const free = board.freeAround(root >> KIND_BITS)
        if (free !== 0) sowNeighbour(ids[place], kind, root >> KIND_BITS, free)
        misses = random.missesBefore(spreadChance, unthrown)
        unthrown -= misses + 1
      }
      misses -= tries
    }
  }

  function sowNeighbour(parent: number, kind: number, cell: number, free: number): void {
    // The board tells whether it is alive, and is in the cache already.
    if (board.kinds[cell] !== kind || board.occupants[cell] !== parent) return
    const seedbed = board.randomAmong(free, cell, world.random)
    if (hasRoomForBirth()) spawn(kind, seedbed)
  }

  function burnNeighbours(burner: number, kind: number, cell: number): void {
    if (alive[burner] === 0) return
    const { kinds } = board
    const steps = board.stepsFrom(cell)
    for (let direction = 0; direction < steps.length; direction++) {
      const neighbour = cell + steps[direction]
      const victim = kinds[neighbour]
      if (!isBurnedBy(victim, kind) || isImmortal(world, victim)) continue
      report(world, 'burned', neighbour, kind, victim)
      removeAt(neighbour)
    }
  }

  return { spreadBand, spreadOne }
})
