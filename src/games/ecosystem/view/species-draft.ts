// What the species form holds, and the input lines that bring it to life.
import { type CellBuffer, InputError, readSetting } from 'myriad-arcade/engine'
import { type EcosystemConfig, ecosystemConfig } from '../config.ts'
import { EMPTY, kindNamed, namesIn, type Species } from '../species.ts'
import { LISTS } from '../species-keys.ts'
import { completeEntries, type Entries, speciesOf } from '../species-table.ts'

/** Values by the last part of their keys, as they were typed. A new species has `like` and `label` among them. */
export type Draft = Record<string, string | boolean>

type Named = Pick<Species, 'id' | 'label'>

const MAX_ID = 20
const TRIES_PER_RELEASE = 200

/** "Snow fox" is `snowFox`. A name with no Latin letters gets a number. */
export function idFor(name: string, species: readonly Species[]): string {
  const words =
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z][a-z\d]*|(?<=[a-z].*)\d+/g) ?? []
  const id = words.map((word, index) => (index === 0 ? word : word[0].toUpperCase() + word.slice(1))).join('')
  return id.slice(0, MAX_ID) || `species${species.length + 1}`
}

export function isList(trait: string): boolean {
  return (LISTS as readonly string[]).includes(trait)
}

/** A list of ids as the page spells it, such as "Sow thistle, Grass". */
export function listInWords(list: string, species: readonly Named[]): string {
  return namesIn(list)
    .map((id) => species[kindNamed(species, id) - 1]?.label ?? id)
    .join(', ')
}

/** The reverse. At each word the longest label that begins there wins, and any other word stays as it was typed. */
function listOfIds(list: string, species: readonly Named[]): string {
  const wordsOf = (text: string): string[] => namesIn(text.toLowerCase())
  const labels = species
    .map(({ id, label }) => ({ id, words: wordsOf(label) }))
    .filter(({ words }) => words.length > 0)
    .sort((one, other) => other.words.length - one.words.length)
  const [typed, lowered, ids] = [namesIn(list), wordsOf(list), [] as string[]]
  for (let at = 0; at < typed.length; ) {
    const label = labels.find(({ words }) => words.every((word, index) => word === lowered[at + index]))
    ids.push(label?.id ?? typed[at])
    at += label?.words.length ?? 1
  }
  return ids.join(',')
}

export function withIds(draft: Draft, species: readonly Named[]): Draft {
  const read = ([trait, value]: [string, string | boolean]): [string, string | boolean] => [
    trait,
    isList(trait) ? listOfIds(String(value), species) : value,
  ]
  return Object.fromEntries(Object.entries(draft).map(read))
}

/** The species as the draft would make it, and the lines that do so. Throws an `InputError` for a bad draft. */
export function applyDraft(config: EcosystemConfig, id: string, draft: Draft): { row: Species; lines: string[] } {
  if ('like' in draft && kindNamed(speciesOf(config), id) !== EMPTY) {
    throw new InputError(`There is a species named ${id} already. Choose another name, or change that one.`)
  }
  // `like` goes first, since it is what makes the species.
  const traits = Object.keys(draft).sort((one, other) => Number(other === 'like') - Number(one === 'like'))
  const values = withIds(draft, [...speciesOf(config), { id, label: String(draft.label ?? '') }])
  const settings = traits.map((trait) => readSetting(ecosystemConfig, `species.${id}.${trait}`, values[trait]))
  const changes = Object.fromEntries(traits.map((trait, index) => [trait, settings[index].value]))
  const species = completeEntries({ ...(config.species as Entries), [id]: { ...config.species[id], ...changes } })
  const table = speciesOf({ species })
  return { row: table[kindNamed(table, id) - 1], lines: settings.map(({ key, value }) => `set ${key}=${value}`) }
}

/** Lines that scatter some of a species over the board. Where it is full, they displace plants. */
export function releaseLines(id: string, count: number, cells: CellBuffer, species: readonly Species[]): string[] {
  const { columns, rows, stride, tiles } = cells
  const taken = new Set<string>()
  const lines: string[] = []
  for (let tries = 0; taken.size < count && tries < count * TRIES_PER_RELEASE; tries++) {
    const [x, y] = [columns, rows].map((size) => Math.floor(Math.random() * size))
    const kind = tiles[y * stride + x]
    const mayDisplace = tries > (count * TRIES_PER_RELEASE) / 2 && species[kind - 1]?.form === 'plant'
    if (taken.has(`${x} ${y}`) || (kind !== EMPTY && !mayDisplace)) continue
    taken.add(`${x} ${y}`)
    if (kind !== EMPTY) lines.push(`erase ${x} ${y}`)
    lines.push(`place ${id} ${x} ${y}`)
  }
  return lines
}
