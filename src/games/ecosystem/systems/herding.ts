// The flock is the tame animals within `flock.reach` steps of the human.
import { addComponent, hasComponent } from 'bitecs'
import { perWorld } from 'myriad-arcade/engine'
import { NO_CELL } from '../board.ts'
import { type EcosystemWorld, NOBODY } from '../components.ts'
import { report } from '../happenings.ts'
import { lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { EMPTY, HUMAN } from '../species.ts'
import { abilityTurns } from './abilities.ts'
import { defencesIn } from './defences.ts'
import { encountersIn } from './encounters.ts'
import { energyIn } from './energy.ts'
import { steeringIn } from './steering.ts'

/** Steps from the human within which his flock is content. */
const CLOSE = 2

const reachIn = perWorld((_: EcosystemWorld) => ({ key: '', steps: new Map<number, number>() }))

/** The cells within the human's reach, nearest first, each with its steps from him. */
function stepsFromHuman(world: EcosystemWorld): ReadonlyMap<number, number> {
  const { board, human, config } = world
  const from = human === NOBODY ? NO_CELL : world.components.organism.cell[human]
  const cached = reachIn(world)
  const key = `${from} ${config.flock.reach} ${board.wraps}`
  if (cached.key === key) return cached.steps
  const steps = from === NO_CELL ? new Map() : board.stepsWithin(from, config.flock.reach)
  return Object.assign(cached, { key, steps }).steps
}

export function hasTameSpecies({ traits }: EcosystemWorld): boolean {
  return traits.tame.includes(1)
}

/** The cells of the human's flock, nearest first. */
export function flockOf(world: EcosystemWorld): number[] {
  if (!hasTameSpecies(world)) return []
  return [...stepsFromHuman(world).keys()].filter((cell) => world.traits.tame[world.board.kinds[cell]] === 1)
}

/** The human eats the nearest of his flock if he was told to. The rest catch up, and are shielded while his ability is on. */
export function herding(world: EcosystemWorld): void {
  if (world.human === NOBODY || !hasTameSpecies(world)) return
  lineUp(world)
  const { slaughtering, shielded } = world.components
  if (hasComponent(world, world.human, slaughtering)) slaughter(world)
  catchUp(world)
  if (abilityTurns(world) === 0) return
  for (const cell of flockOf(world)) {
    const id = world.board.occupants[cell]
    addComponent(world, id, shielded)
    shielded.turns[id] = Math.max(1, shielded.turns[id])
  }
}

function slaughter(world: EcosystemWorld): void {
  const [cell] = flockOf(world)
  if (cell === undefined) return
  const meal = world.board.kinds[cell]
  const own = world.components.organism.cell[world.human]
  const { removeAt } = organismsIn(world)
  report(world, 'ate', cell, HUMAN, meal)
  energyIn(world).digest(own, meal)
  removeAt(cell)
  if (!defencesIn(world).isPoisonTo(meal, HUMAN) || world.values.immortalTurns > 0) return
  report(world, 'poisoned', own, meal, HUMAN)
  removeAt(own)
}

/** Those that lag take an extra step, or each pause would lose them ground for good. The nearest go first, to make room. */
function catchUp(world: EcosystemWorld): void {
  for (const from of flockOf(world)) {
    if ((stepsFromHuman(world).get(from) as number) <= CLOSE + 1) continue
    const to = chooseTameCell(world, world.board.kinds[from], from)
    if (to !== NO_CELL) encountersIn(world).enterCell(from, to)
    organismsIn(world).despawnEaten()
  }
}

/** Where a tame animal tries to go, or `NO_CELL`. Out of the human's reach, it steers as a wild one does. */
export function chooseTameCell(world: EcosystemWorld, kind: number, from: number): number {
  const { board, traits, random } = world
  const steps = stepsFromHuman(world)
  if (!steps.has(from)) {
    const to = steeringIn(world).chooseCell(kind, from)
    return board.kinds[to] === HUMAN ? NO_CELL : to
  }
  const energy = world.components.organism.energy[board.occupants[from]]
  const isHungry = world.config.energy.enabled && energy + traits.mealEnergy[kind] <= traits.maxEnergy[kind]
  const leader = world.components.organism.cell[world.human]
  let [best, bestWorth] = [NO_CELL, -Infinity]
  for (const cell of [from, ...board.neighboursOf(from)]) {
    const other = cell === from ? EMPTY : board.kinds[cell]
    const isBarred = traits.isAnimal[other] + traits.avoids[kind][other] + traits.poisonous[other] > 0
    if (isBarred || !steps.has(cell)) continue
    const distance = steps.get(cell) as number
    const isMeal = isHungry && traits.food[kind][other] === 1
    const appeal = distance < world.config.flock.reach - 1 ? 2.5 : 0.5
    // A hungry one will stray a step for a meal unless it might be left behind.
    // A full one leaves the pasture standing if it can.
    const meal = other === EMPTY ? 0 : isMeal ? appeal : -0.5
    // Of equal steps, the one off the human's row and column keeps the flock from trailing in single file.
    const inFile = Number(board.xOf(cell) === board.xOf(leader) || board.yOf(cell) === board.yOf(leader))
    const worth = meal - Math.max(CLOSE, distance) - inFile / 4 + random.unit() / 5
    if (worth > bestWorth) [best, bestWorth] = [cell, worth]
  }
  return best === from ? NO_CELL : best
}

/** The young that a flock of this size bears in spring. One animal alone bears none. */
export function lambsOf({ config }: EcosystemWorld, flock: number): number {
  return flock < 2 ? 0 : Math.floor(flock * config.flock.lambs)
}

/** The young are born on the free cells nearest to the human. */
export function bearLambs(world: EcosystemWorld): void {
  const { kinds } = world.board
  const { spawn, hasRoomForBirth } = organismsIn(world)
  const flock = flockOf(world)
  const free = [...stepsFromHuman(world).keys()].filter((cell) => kinds[cell] === EMPTY)
  free.slice(0, lambsOf(world, flock.length)).forEach((cell, index) => {
    if (!hasRoomForBirth()) return
    spawn(kinds[flock[index % flock.length]], cell)
    report(world, 'bred', cell, kinds[cell])
  })
}
