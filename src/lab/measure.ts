import { countEntities } from '../engine/ecs/query.ts'
import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import { planGame, type Setup } from '../engine/simulation/setup.ts'
import { Simulation } from '../engine/simulation/simulation.ts'
import { formatCount } from '../engine/text/wording.ts'
import { createLoad } from './load.ts'
import { arrayBytesOf } from './memory.ts'

export interface Measurement {
  /** How many were in play on average, which is near the count asked for but need not equal it. */
  entities: number
  msPerTick: number
  nsPerEntity: number
  /** Absent where there is no way to read the memory in use. */
  bytesPerEntity?: number
}

/** What measuring needs from its surroundings. */
interface Instruments {
  /** A clock, in milliseconds. */
  now(): number
  /** The bytes in use, garbage left out. */
  memory?(): number
  onProgress?(phase: 'building' | 'timing', done: number, total: number): void
}

/** Played before any is timed, however long they take: Monster Maze's zombies, for one, need so many to meet their walls. */
export const SETTLING_TICKS = 100
const WARM_UP_SAMPLES = 4
const SAMPLES = 11
/** Long enough for a browser's coarse clock. */
const SAMPLE_MS = 40
/** The heap's own drift would swamp one small world, so several copies are weighed together. */
const ENTITIES_WEIGHED = 20_000
const MAX_COPIES = 100

/** The game's stress world of about `count` entities. */
export function planStress(game: Game, count: number): Setup {
  const { maxEntities, options } = game.stress
  if (count <= maxEntities) return planGame(game, options(count))
  throw new InputError(
    `That is ${formatCount(count)} entities; the limit for ${game.id} is ${formatCount(maxEntities)}.`,
  )
}

/** Builds a stress world, lets it settle, and gives the median cost of its ticks. Throws if the game does not keep playing. */
export function measureCount(game: Game, count: number, { now, memory, onProgress }: Instruments): Measurement {
  const setup = planStress(game, count)
  const build = (): Simulation =>
    new Simulation(game, setup, {
      history: false,
      onProgress: (built) => onProgress?.('building', Math.min(built, count), count),
    })
  const { simulation, bytesPerEntity } = memory ? weigh(build, count, memory) : { simulation: build() }

  const playTick = requirePlaying(simulation)
  const steps = SETTLING_TICKS + WARM_UP_SAMPLES + SAMPLES
  for (let tick = 0; tick < SETTLING_TICKS; tick++) {
    onProgress?.('timing', tick, steps)
    playTick()
  }
  const samples = Array.from({ length: WARM_UP_SAMPLES + SAMPLES }, (_, index) => {
    onProgress?.('timing', SETTLING_TICKS + index, steps)
    return { msPerTick: timeEach(playTick, now), entities: countEntities(simulation.world) }
  }).slice(WARM_UP_SAMPLES)

  const msPerTick = samples.map((sample) => sample.msPerTick).sort((a, b) => a - b)[SAMPLES >> 1]
  const entities = Math.round(samples.reduce((total, sample) => total + sample.entities, 0) / SAMPLES)
  return {
    entities,
    msPerTick: round(msPerTick),
    nsPerEntity: round((msPerTick * 1e6) / entities),
    ...(bytesPerEntity !== undefined && { bytesPerEntity }),
  }
}

function weigh(
  build: () => Simulation,
  count: number,
  memory: () => number,
): { simulation: Simulation; bytesPerEntity?: number } {
  const before = memory()
  const copies = Array.from({ length: Math.min(MAX_COPIES, Math.ceil(ENTITIES_WEIGHED / count)) }, build)
  const bytesEach = (memory() - before) / copies.length
  const [simulation] = copies
  const { world } = simulation
  return { simulation, bytesPerEntity: round((bytesEach - arrayBytesOf(world).spare) / countEntities(world)) }
}

/** A game that has stopped would otherwise look very fast. */
function requirePlaying(simulation: Simulation): () => void {
  const load = createLoad(simulation)
  return () => {
    if (load() === 'turn' && simulation.world.status === 'playing') return
    const { status, tick } = simulation.world
    const stop = `The stress world of ${simulation.game.id} stopped playing at tick ${tick} (${status}).`
    throw new InputError(`${stop} Give the game a "stress" recipe that never ends.`)
  }
}

/** The mean time of one call. The batches grow, so that reading the clock is no part of a quick tick's cost. */
function timeEach(work: () => void, now: () => number): number {
  const start = now()
  let calls = 0
  let elapsed = 0
  while (elapsed < SAMPLE_MS) {
    const batch = 1 + (calls >> 2)
    for (let call = 0; call < batch; call++) work()
    calls += batch
    elapsed = now() - start
  }
  return elapsed / calls
}

function round(value: number): number {
  return Number(value.toPrecision(4))
}
