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
import { type Board, MAX_SIDE } from './board.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { type EcosystemConfig, ecosystemConfig } from './config.ts'
import { SHEEP, WOLF } from './fronts.ts'
import type { JournalPage } from './journal.ts'
import { legendOf } from './level.ts'
import { describeOrganism, entities, type OrganismReport } from './observe.ts'
import { population } from './organisms.ts'
import { EMPTY } from './species.ts'

export type Question =
  /** Answers an `Inspection`, or null for a cell that is empty or off the board. An animal within `reach` comes first. */
  | { ask: 'cell'; x: number; y: number; reach?: number }
  /** Answers an `Inspection`, or null once it has died. */
  | { ask: 'organism'; serial: number }
  /** Answers an `Inspection` of a sheep near the middle of the board with no wolf close by, or null if there is none. */
  | { ask: 'safeSheep' }
  /** Answers the latest `JournalPage`s, newest first. */
  | { ask: 'log' }
  /** Answers level text. `detailed` adds strengths, the order of age and Immortality. */
  | { ask: 'level'; detailed?: boolean }

export type Inspection = OrganismReport & { serial: number }

/** Past this, a line for each organism could take the text over the file limit, so it stays a plain grid. */
const MAX_DETAILED_ORGANISMS = 250_000
/** These keys only say how to sow a board, which a level has no use for. */
const SOWING_KEY = /^(width|height|sowing|word|screen)$|\.share$/
/** Cells that a wolf is unlikely to cross in a sheep's first few turns. */
const SAFE_DISTANCE = 9

export function probe(world: EcosystemWorld, question: Question): Inspection | JournalPage[] | string | null {
  if (question.ask === 'log') return world.journal.upTo(world.tick)
  if (question.ask === 'level') return levelText(world, question.detailed === true)
  const id = find(world, question)
  return id === NOBODY ? null : { ...describeOrganism(world, id), serial: world.components.organism.serial[id] }
}

function find(world: EcosystemWorld, question: Exclude<Question, { ask: 'log' | 'level' }>): number {
  if (question.ask === 'organism') return findBySerial(world, question.serial)
  if (question.ask === 'safeSheep') return findSafeSheep(world.board)
  const { board, traits } = world
  const [x, y] = [Math.floor(question.x), Math.floor(question.y)]
  const animal = findNearest(board, x, y, question.reach ?? 0, (kind) => traits.isAnimal[kind] === 1)
  return animal === NOBODY ? findNearest(board, x, y, 0, (kind) => kind !== EMPTY) : animal
}

/** One at the edge of its flock, where it can be told from the rest. */
function findSafeSheep(board: Board): number {
  const { width, height } = board
  return findNearest(board, width >> 1, height >> 1, Math.max(width, height) >> 1, (kind, x, y) => {
    if (kind !== SHEEP) return false
    const flockmates = board.neighboursOf(board.cellAt(x, y)).filter((cell) => board.kinds[cell] === SHEEP)
    return flockmates.length <= 1 && findNearest(board, x, y, SAFE_DISTANCE, (other) => other === WOLF) === NOBODY
  })
}

/** Looks in ever larger squares round a cell for an organism that suits. */
function findNearest(
  board: Board,
  middleX: number,
  middleY: number,
  reach: number,
  suits: (kind: number, x: number, y: number) => boolean,
): number {
  for (let ring = 0; ring <= Math.min(reach, MAX_SIDE); ring++) {
    for (let y = middleY - ring; y <= middleY + ring; y++) {
      for (let x = middleX - ring; x <= middleX + ring; x += Math.abs(y - middleY) === ring ? 1 : 2 * ring) {
        const cell = board.cellAt(x, y)
        if (board.contains(x, y) && suits(board.kinds[cell], x, y)) return board.occupants[cell]
      }
    }
  }
  return NOBODY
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
