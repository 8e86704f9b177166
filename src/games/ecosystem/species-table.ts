// Turns `config.species`, in which an added species holds only what was set, into a table of whole rows.
import { InputError, inWords, printable, quote, suggest } from 'myriad-arcade/engine'
import { kindNamed, MAX_SPECIES, NEUTRAL, namesIn, SHIPPED_SPECIES, type Species } from './species.ts'
import { LISTS, TRAITS_OF, type Trait } from './species-keys.ts'

type Entry = Partial<Species> & { like?: string }
export type Entries = Record<string, Entry>

/** These name stats, columns of a sweep, or something else that stands where a species may. */
const RESERVED = `organisms immortalTurns cooldownTurns turnsSurvived abilityTurns foodTurns humanStrength placements
  tick seed status empty plants animals`.split(/\s+/)
const SYMBOL = /^[!-,/-:<-~]$/
const SPARE_SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'
const SPARE_COLOURS = ['#b8572a', '#b9b0dc', '#5fe07a', '#9c2848', '#ffe9c2', '#6b5ca5', '#9aa0b5', '#e04ec8']
const MAX_LABEL = 24
/** Decimal shares that add up to 1 on paper may come to a hair more. */
const ROUNDING_SLACK = 1e-9

const tables = new WeakMap<object, readonly Species[]>()

/** Every species of a config. The row of a kind is at `kind - 1`. */
export function speciesOf(config: { species: object }): readonly Species[] {
  const table = tables.get(config.species) ?? tableOf(config.species as Entries)
  tables.set(config.species, table)
  return table
}

/** The entries with each added species filled in from the one that it is like. Throws an `InputError` for a bad one. */
export function completeEntries(entries: Entries): Entries {
  const table = tableOf(entries)
  const added = table.slice(SHIPPED_SPECIES.length).map((row) => {
    const { id, form, symbol, label } = row
    const traits = Object.fromEntries(TRAITS_OF[form].map((trait) => [trait, row[trait]]))
    return [id, { like: modelOf(id, entries), symbol, label, ...traits }]
  })
  return { ...entries, ...Object.fromEntries(added) }
}

function tableOf(entries: Entries): Species[] {
  const ids = Object.keys(entries)
  if (ids.length > MAX_SPECIES) {
    throw fault(ids[MAX_SPECIES], `is one too many: a world has at most ${MAX_SPECIES} species, the twelve included.`)
  }
  const rows = new Map(SHIPPED_SPECIES.map((row) => [row.id, { ...row, ...entries[row.id] }]))
  const rowOf = (id: string, heirs: string[]): Species => {
    if (heirs.includes(id)) throw fault(`${id}.like`, `goes round in a circle: ${[...heirs, id].join(', ')}.`)
    if (!rows.has(id)) rows.set(id, inherit(id, entries, rowOf(modelOf(id, entries), [...heirs, id])))
    return rows.get(id) as Species
  }
  const table = ids.map((id) => rowOf(id, []))
  giveSymbols(table)
  fitShares(table, entries)
  checkLists(table)
  return table
}

function modelOf(id: string, entries: Entries): string {
  const others = Object.keys(entries).filter((other) => other !== id)
  const { like } = entries[id]
  if (!like) {
    const hint = suggest(id, others, 2)
    throw fault(id, `is no species yet.${hint} To add it, set species.${id}.like to the one that it copies.`)
  }
  const known = Object.keys(entries).map((other) => ({ id: other }))
  const model = known[kindNamed(known, like) - 1]
  if (model) return model.id
  throw fault(`${id}.like`, `must be one of ${others.join(', ')}, not ${quote(like)}.${suggest(like, others, 3)}`)
}

function inherit(id: string, entries: Entries, model: Species): Species {
  if (RESERVED.some((word) => word.toLowerCase() === id.toLowerCase())) {
    throw fault(id, 'has a name that means something else here. Choose another.')
  }
  const { like, symbol = '', label, ...traits } = entries[id]
  const form = model.form === 'plant' ? 'plant' : 'animal'
  const misfit = Object.keys(traits).find((trait) => !TRAITS_OF[form].includes(trait as Trait))
  if (misfit) throw fault(`${id}.${misfit}`, `is for animals, and ${id} is a plant, like ${like}.`)
  if (label && label.length > MAX_LABEL) throw fault(`${id}.label`, `must be at most ${MAX_LABEL} characters.`)
  const color = SPARE_COLOURS[(Object.keys(entries).indexOf(id) - SHIPPED_SPECIES.length) % SPARE_COLOURS.length]
  // There is one player, so his like are animals that wander and graze.
  const food = model.form === 'human' ? { diet: 'both' as const, mealEnergy: 5, maxEnergy: 30, breedEnergy: 10 } : {}
  return { ...NEUTRAL, ...model, ...food, color, ...traits, id, form, symbol, label: printable(label || inWords(id)) }
}

/** One without a symbol takes a free letter, from its own name if it can: a capital for an animal. */
function giveSymbols(table: Species[]): void {
  const owners = new Map<string, string>()
  for (const { id, symbol } of table.filter((row) => row.symbol !== '')) {
    if (!SYMBOL.test(symbol)) {
      throw fault(`${id}.symbol`, `must be one letter, digit or mark other than . ; and -, not ${quote(symbol)}.`)
    }
    if (owners.has(symbol)) throw fault(`${id}.symbol`, `is ${quote(symbol)}, which ${owners.get(symbol)} has.`)
    owners.set(symbol, id)
  }
  for (const row of table.filter(({ symbol }) => symbol === '')) {
    const letters = row.form === 'plant' ? row.id.toLowerCase() : row.id.toUpperCase()
    row.symbol = [...letters, ...SPARE_SYMBOLS].find((symbol) => !owners.has(symbol)) as string
    owners.set(row.symbol, row.id)
  }
}

/** Shares that were set must fit on the board. One that was only copied takes what room is left. */
function fitShares(table: Species[], entries: Entries): void {
  // The human takes one cell whatever his share is.
  const set = table.filter(({ id, form, share }) => form !== 'human' && share > 0 && entries[id].share !== undefined)
  let total = set.reduce((sum, { share }) => sum + share, 0)
  if (total > 1 + ROUNDING_SLACK) {
    const shares = set.map(({ id, share }) => `${id} ${share}`).join(', ')
    throw new InputError(
      `The species' shares add up to ${Number(total.toFixed(9))}, and may be at most 1: ${shares}. A share that is not set keeps its default.`,
    )
  }
  for (const row of table.filter(({ id }) => entries[id].share === undefined)) {
    row.share = Math.min(row.share, Math.max(0, Math.floor((1 - total) * 1e6) / 1e6))
    total += row.share
  }
}

function checkLists(table: Species[]): void {
  const known = [{ id: 'plants' }, { id: 'animals' }, ...table]
  for (const row of table) {
    for (const trait of LISTS) {
      const unknown = namesIn(row[trait]).find((name) => kindNamed(known, name) === 0)
      if (unknown === undefined) continue
      const ids = known.map(({ id }) => id)
      const choices = `It may list: ${ids.join(', ')}.`
      throw fault(
        `${row.id}.${trait}`,
        `names ${quote(unknown)}, which is no species.${suggest(unknown, ids, 3)} ${choices}`,
      )
    }
  }
}

function fault(key: string, complaint: string): InputError {
  return new InputError(`species.${key} ${complaint}`)
}
