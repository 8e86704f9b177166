import {
  type Annotation,
  type Field,
  fieldsOf,
  highestId,
  type Settings,
  type Value,
  valueAt,
  writeGridLevel,
} from 'myriad-arcade/engine'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { type EcosystemConfig, ecosystemConfig } from './config.ts'
import type { JournalPage } from './journal.ts'
import { legendOf } from './level.ts'
import { describeOrganism, entities, type OrganismReport } from './observe.ts'
import { population } from './organisms.ts'
import { EMPTY } from './species.ts'

export type Question =
  /** Answers an `Inspection`, or null for a cell that is empty or off the board. */
  | { ask: 'cell'; x: number; y: number }
  /** Answers an `Inspection`, or null once it has died. */
  | { ask: 'organism'; serial: number }
  /** Answers the latest `JournalPage`s, newest first. */
  | { ask: 'log' }
  /** Answers level text. `detailed` adds strengths, the order of age and Immortality. */
  | { ask: 'level'; detailed?: boolean }

export type Inspection = OrganismReport & { serial: number }

/** Past this, a line for each organism could take the text over the file limit, so it stays a plain grid. */
const MAX_DETAILED_ORGANISMS = 250_000
/** These keys only say how to sow a board, which a level has no use for. */
const SOWING_KEY = /^(width|height)$|\.share$/

export function probe(world: EcosystemWorld, question: Question): Inspection | JournalPage[] | string | null {
  if (question.ask === 'log') return world.journal.upTo(world.tick)
  if (question.ask === 'level') return levelText(world, question.detailed === true)
  const id = question.ask === 'cell' ? findAt(world, question.x, question.y) : findBySerial(world, question.serial)
  return id === NOBODY ? null : { ...describeOrganism(world, id), serial: world.components.organism.serial[id] }
}

function findAt({ board }: EcosystemWorld, x: number, y: number): number {
  const cell = board.cellAt(Math.floor(x), Math.floor(y))
  return board.contains(x, y) && board.kinds[cell] !== EMPTY ? board.occupants[cell] : NOBODY
}

function findBySerial(world: EcosystemWorld, wanted: number): number {
  const id = world.components.organism.serial.subarray(0, highestId(world) + 1).indexOf(wanted)
  return world.alive[id] === 1 ? id : NOBODY
}

function levelText(world: EcosystemWorld, detailed: boolean): string {
  const { board, config } = world
  const settings = tunedKeys(config)
  const annotations = detailed && population(world) <= MAX_DETAILED_ORGANISMS ? detailsOf(world) : []
  return writeGridLevel(
    { width: board.width, height: board.height, cells: board.toCells(), settings, annotations },
    legendOf(world.traits.species),
  )
}

/** The keys that differ from their defaults. An added species is written as its model and how it differs from that. */
function tunedKeys(config: EcosystemConfig): Settings {
  const defaultOf = ({ key, default: value }: Field): Value | undefined => {
    const [, id, trait] = key.split('.')
    const like = trait === undefined ? undefined : config.species[id].like
    if (like === undefined) return value
    return trait === 'like' || trait === 'color' ? undefined : valueAt(config, `species.${like}.${trait}`)
  }
  const tuned = fieldsOf(ecosystemConfig, config).filter(
    (field) => !SOWING_KEY.test(field.key) && valueAt(config, field.key) !== defaultOf(field),
  )
  // A header leaves out an empty value, so a list that was emptied is written as a lone comma.
  return Object.fromEntries(tuned.map(({ key }) => [key, valueAt(config, key) === '' ? ',' : valueAt(config, key)]))
}

function detailsOf(world: EcosystemWorld): Annotation[] {
  const { immortalTurns } = world.values
  const organisms = entities(world).map(({ x, y, strength }) => ({ key: 'organism', value: `${x} ${y} ${strength}` }))
  return immortalTurns > 0 ? [{ key: 'immortal', value: String(immortalTurns) }, ...organisms] : organisms
}
