import { hasComponent } from 'bitecs'
import { perWorld } from 'myriad-arcade/engine'
import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { EDGE, EMPTY, HUMAN, KIND_BITS } from '../species.ts'
import { type Band, KIND_MASK } from '../turn-order.ts'
import { humanIs, purify } from './abilities.ts'
import { encountersIn } from './encounters.ts'
import { energyIn, foodFrom } from './energy.ts'
import { chooseTameCell, herding } from './herding.ts'
import { plantsIn } from './plants.ts'
import { handOverToSpreading } from './spreading.ts'
import { steeringIn, takeScent } from './steering.ts'

const BATCH = 128
/** Unless what `prefetch` reads is stored, the compiler drops the reads. */
const PREFETCHED = new Int32Array(1)

/** Each animal picks a cell and meets what is there. A plant with the initiative of an animal takes its turn here too. */
export function movement(world: EcosystemWorld): void {
  lineUp(world)
  noteCells(world)
  herding(world)
  takeScent(world)
  for (const band of world.turnOrder.early) {
    if (band.hasAnimals) animalsIn(world).moveBand(band)
    else plantsIn(world).spreadBand(band)
  }
  handOverToSpreading(world)
}

const animalsIn = perWorld((world: EcosystemWorld) => {
  const { board, traits, alive } = world
  const { organism } = world.components
  const { cell } = organism
  const { spreadTries, burns } = traits
  const { chooseCell } = steeringIn(world)
  const { enterCell } = encountersIn(world)
  const { spendEnergy } = energyIn(world)
  const { spreadOne } = plantsIn(world)
  const { despawnEaten } = organismsIn(world)

  function moveBand(band: Band): void {
    world.turnOrder.gather(band, world.tick, true)
    const anySpreads = band.kinds.some((kind) => spreadTries[kind] + burns[kind] > 0)
    try {
      for (let start = 0, { size } = band; start < size; start += BATCH) {
        const end = Math.min(size, start + BATCH)
        prefetch(band, start, end)
        moveBatch(band, start, end, anySpreads)
      }
    } finally {
      despawnEaten()
    }
  }

  function moveBatch(band: Band, start: number, end: number, anySpreads: boolean): void {
    const { ids, roots } = band
    // Taken afresh before the loop, as docs/performance.md explains.
    const { alive } = world
    const { isWild } = traits
    const { cell } = organism
    const { kinds, occupants } = board
    const isFresh = world.turnOrder.listsTheDead === false
    const needsEnergy = world.config.energy.enabled
    for (let place = start | 0; place < end; place++) {
      const id = ids[place]
      const kind = roots[place] & KIND_MASK
      // In board order most are still where they were just listed, and the board says so without a wait for memory.
      const listedAt = roots[place] >> KIND_BITS
      const isInPlace = isFresh === true && kinds[listedAt] === kind && occupants[listedAt] === id
      if (isInPlace === true || alive[id] === 1) {
        if (isWild[kind] === 1) {
          const from = isInPlace === true ? listedAt : cell[id]
          const to = chooseCell(kind, from)
          if (to !== NO_CELL) enterCell(from, to)
          if (needsEnergy === true && alive[id] === 1) spendEnergy(id)
        } else if (kind === HUMAN) obey(world, id)
        else if (traits.tame[kind] === 1) moveTame(id, kind)
      }
      if (anySpreads === true) {
        despawnEaten()
        if (spreadTries[kind] + burns[kind] > 0) spreadOne(band, place)
      }
    }
  }

  function moveTame(id: number, kind: number): void {
    const to = chooseTameCell(world, kind, cell[id])
    if (to !== NO_CELL) enterCell(cell[id], to)
    if (world.config.energy.enabled && alive[id] === 1) spendEnergy(id)
  }

  /**
   * Ids are scattered in memory, and in order of age so are cells, so on a big board each animal would wait in turn.
   * A loop with no branch lets the processor wait for a whole batch at once.
   */
  function prefetch({ ids }: Band, start: number, end: number): void {
    const { energy } = organism
    let sum = 0
    for (let place = start; place < end; place++) sum ^= energy[ids[place]]
    PREFETCHED[0] = world.turnOrder.listsTheDead === true ? sum ^ board.touch(ids, start, end, cell) : sum
  }

  return { moveBand }
})

function obey(world: EcosystemWorld, human: number): void {
  const { board, alive } = world
  const { heading, organism } = world.components
  if (!hasComponent(world, human, heading)) return
  for (let steps = stepsInMove(world, human); steps > 0; steps--) {
    const from = organism.cell[human]
    const to = from + (board.stepsFrom(from)[heading.direction[human]] ?? 0)
    if (to === from || board.kinds[to] === EDGE) return
    if (isTrampled(world, board.kinds[to])) organismsIn(world).removeAt(to)
    if (world.traits.tame[board.kinds[to]] === 1) organismsIn(world).swap(from, to)
    else encountersIn(world).enterCell(from, to)
    if (humanIs(world, 'purifying')) purify(world)
    if (alive[human] === 0 || organism.cell[human] !== to) return
  }
}

/** A plant that does nothing to a hungry human is not reported as his meal. */
function isTrampled(world: EcosystemWorld, kind: number): boolean {
  const { isAnimal, poisonous, strengthGain, repelsBelow } = world.traits
  if (kind === EMPTY || !world.config.hunger.enabled) return false
  return isAnimal[kind] + poisonous[kind] + strengthGain[kind] + repelsBelow[kind] + foodFrom(world, kind) === 0
}

function stepsInMove(world: EcosystemWorld, human: number): number {
  if (!humanIs(world, 'sprinting')) return 1
  const isFading = world.components.sprinting.turns[human] <= world.config.speed.fadingTurns
  return isFading && world.random.chance(0.5) ? 1 : 2
}

/** Remembers where the animals stood, so that the picture can glide them from there. */
function noteCells({ previousCells, turnOrder, components, tick }: EcosystemWorld): void {
  if (!previousCells) return
  const { cell } = components.organism
  for (const band of turnOrder.early) {
    const { ids, size } = turnOrder.gather(band, tick, true)
    for (let place = 0; place < size; place++) previousCells[ids[place]] = cell[ids[place]]
  }
}
