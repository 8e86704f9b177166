import { pluralize } from 'myriad-arcade/engine'
import { type EcosystemWorld, NOBODY } from '../components.ts'
import { type Happening, report } from '../happenings.ts'
import { lineUp } from '../line-up.ts'
import { living, organismsIn } from '../organisms.ts'
import { EMPTY, HUMAN } from '../species.ts'
import { arrive } from './arrivals.ts'
import { bearLambs } from './herding.ts'

const WARM_SEASONS = ['spring', 'summer', 'autumn'] as const
/** A place on the edge may be held by an animal, so each of a pack has this many tries to come in. */
const ARRIVAL_TRIES = 8

export type Season = (typeof WARM_SEASONS)[number] | 'winter'

/** Where the year stands, and what its winter brings. */
export interface Forecast {
  season: Season
  /** From 1. */
  year: number
  /** Turns until winter begins or, in winter, until it ends. */
  turnsLeft: number
  winterTurns: number
  /** How many animals come in with this year's winter. */
  pack: number
}

export function isWinter({ config: { winter }, values }: EcosystemWorld): boolean {
  return winter.enabled && values.turnOfYear >= winter.warmTurns
}

export function forecastOf(world: EcosystemWorld): Forecast {
  const { warmTurns, turns, longerBy } = world.config.winter
  const { year, turnOfYear } = world.values
  const winterTurns = turns + (year - 1) * longerBy
  const season = WARM_SEASONS.at(Math.floor((WARM_SEASONS.length * turnOfYear) / warmTurns)) ?? 'winter'
  const turnsLeft = Math.max(1, warmTurns + (season === 'winter' ? winterTurns : 0) - turnOfYear)
  const pack = world.traits.species.reduce((total, { winterPack }) => total + Math.ceil(winterPack * year), 0)
  return { season, year, turnsLeft, winterTurns, pack }
}

export function describeForecast({ season, year, turnsLeft, winterTurns }: Forecast): string {
  const left = pluralize(turnsLeft, 'turn')
  return season === 'winter'
    ? `Winter ${year} ends in ${left}.`
    : `Winter ${year} comes in ${left}, and lasts ${winterTurns}.`
}

/** Moves the year on by a turn. Winter brings its packs and its frost, and spring brings back plants and lambs. */
export function seasons(world: EcosystemWorld): void {
  if (!world.config.winter.enabled) return
  lineUp(world)
  const before = forecastOf(world)
  world.values.turnOfYear++
  if (before.season === 'winter') {
    freeze(world)
    if (before.turnsLeft === 1) beginSpring(world)
  } else if (isWinter(world)) {
    tellHuman(world, 'winter')
    sendPacks(world)
  } else if (before.season !== 'autumn' && forecastOf(world).season === 'autumn') tellHuman(world, 'autumn')
}

function tellHuman(world: EcosystemWorld, type: Happening): void {
  if (world.human !== NOBODY) report(world, type, world.components.organism.cell[world.human], HUMAN)
}

function sendPacks(world: EcosystemWorld): void {
  world.traits.species.forEach(({ winterPack }, index) => {
    let waiting = Math.ceil(winterPack * world.values.year)
    for (let tries = ARRIVAL_TRIES * waiting; tries > 0 && waiting > 0; tries--) if (arrive(world, index + 1)) waiting--
  })
}

function freeze(world: EcosystemWorld): void {
  const { kind, cell } = world.components.organism
  for (const id of living(world)) {
    const { frostChance, form } = world.traits.species[kind[id] - 1]
    if (frostChance === 0 || !world.random.chance(frostChance)) continue
    if (form !== 'plant') report(world, 'froze', cell[id], kind[id])
    organismsIn(world).removeAt(cell[id])
  }
}

function beginSpring(world: EcosystemWorld): void {
  const { values } = world
  values.year++
  values.turnOfYear = 0
  if (world.human !== NOBODY) values.winters++
  tellHuman(world, 'spring')
  bearLambs(world)
  regrow(world)
}

/** Each plant comes up again on random empty cells, until it has its `share` or the board is full. */
function regrow(world: EcosystemWorld): void {
  const { board, counts, random } = world
  const { spawn, hasRoomForBirth } = organismsIn(world)
  const free: number[] = []
  for (let cell = 0; cell < board.kinds.length; cell++) if (board.kinds[cell] === EMPTY) free.push(cell)
  random.shuffle(free)
  world.traits.species.forEach(({ form, share }, index) => {
    const due = form === 'plant' ? Math.round(share * board.width * board.height) : 0
    while (counts[index + 1] < due && free.length > 0 && hasRoomForBirth()) spawn(index + 1, free.pop() as number)
  })
}
