import { hasComponent } from 'bitecs'
import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { lineUp, move } from '../organisms.ts'
import { EDGE, EMPTY, HUMAN } from '../species.ts'
import { type Band, KIND_MASK } from '../turn-order.ts'
import { humanIs, purify } from './abilities.ts'
import { breed } from './breeding.ts'
import { eat } from './eating.ts'
import { spendEnergy } from './energy.ts'
import { fight } from './fighting.ts'
import { handOverToSpreading, spreadBand, spreadOne } from './spreading.ts'
import { chooseCell, takeScent } from './steering.ts'

const BATCH = 128
/** Unless what `prefetch` reads is stored, the compiler drops the reads. */
const PREFETCHED = new Int32Array(1)

/** Each animal picks a cell and meets what is there. A plant with the initiative of an animal takes its turn here too. */
export function movement(world: EcosystemWorld): void {
  lineUp(world)
  takeScent(world)
  noteCells(world)
  for (const band of world.turnOrder.early) {
    if (band.hasAnimals) moveBand(world, band)
    else spreadBand(world, band)
  }
  handOverToSpreading(world)
}

function moveBand(world: EcosystemWorld, band: Band): void {
  for (let start = 0, { size } = band; start < size; start += BATCH) {
    const end = Math.min(size, start + BATCH)
    prefetch(world, band.ids, start, end)
    moveBatch(world, band, start, end)
  }
}

function moveBatch(world: EcosystemWorld, band: Band, start: number, end: number): void {
  const { ids, roots } = band
  const { alive, traits } = world
  const { cell } = world.components.organism
  const needsEnergy = world.config.energy.enabled
  for (let place = start; place < end; place++) {
    const id = ids[place]
    const kind = roots[place] & KIND_MASK
    if (traits.isAnimal[kind] === 1 && alive[id] === 1) {
      if (kind === HUMAN) obey(world, id)
      else enterCell(world, cell[id], chooseCell(world, kind, cell[id]))
      if (needsEnergy && kind !== HUMAN && alive[id] === 1) spendEnergy(world, id)
    }
    if (traits.spreadTries[kind] + traits.burns[kind] > 0) spreadOne(world, band, place)
  }
}

/** The animal at `from` steps to `to`, and eats, breeds or fights if somebody is there. */
export function enterCell(world: EcosystemWorld, from: number, to: number): void {
  if (to === NO_CELL) return
  const { kinds } = world.board
  const other = kinds[to]
  if (other === EMPTY) move(world, from, to)
  else if (world.traits.isAnimal[other] === 0) eat(world, from, to)
  else if (other === kinds[from]) breed(world, from)
  else fight(world, from, to)
}

function obey(world: EcosystemWorld, human: number): void {
  const { board, alive } = world
  const { heading, organism } = world.components
  if (!hasComponent(world, human, heading)) return
  for (let steps = stepsInMove(world, human); steps > 0; steps--) {
    const from = organism.cell[human]
    const to = from + (board.stepsFrom(from)[heading.direction[human]] ?? 0)
    if (to === from || board.kinds[to] === EDGE) return
    enterCell(world, from, to)
    if (humanIs(world, 'purifying')) purify(world)
    if (alive[human] === 0 || organism.cell[human] !== to) return
  }
}

function stepsInMove(world: EcosystemWorld, human: number): number {
  if (!humanIs(world, 'sprinting')) return 1
  const isFading = world.components.sprinting.turns[human] <= world.config.speed.fadingTurns
  return isFading && world.random.chance(0.5) ? 1 : 2
}

/**
 * Order of age is scattered over the board, so on a big one each animal would wait for memory in turn.
 * A loop with no branch lets the processor wait for a whole batch at once.
 */
function prefetch({ board, components, alive }: EcosystemWorld, ids: Int32Array, start: number, end: number): void {
  PREFETCHED[0] = board.touch(ids, start, end, components.organism.cell, alive)
}

/** Remembers where the animals stood, so that the picture can glide them from there. */
function noteCells({ previousCells, turnOrder, components }: EcosystemWorld): void {
  if (!previousCells) return
  const { cell } = components.organism
  for (const { ids, size } of turnOrder.early) {
    for (let place = 0; place < size; place++) previousCells[ids[place]] = cell[ids[place]]
  }
}
