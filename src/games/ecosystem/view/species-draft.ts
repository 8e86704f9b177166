// What the species form holds, and the input lines that bring it to life.
import { type CellBuffer, InputError, readSetting } from 'myriad-arcade/engine'
import { type EcosystemConfig, ecosystemConfig } from '../config.ts'
import { EMPTY, kindNamed, type Species } from '../species.ts'
import { completeEntries, type Entries, speciesOf } from '../species-table.ts'

/** Values by the last part of their keys, as they were typed. A new species has `like` and `label` among them. */
export type Draft = Record<string, string | boolean>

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

/** The species as the draft would make it, and the lines that do so. Throws an `InputError` for a bad draft. */
export function applyDraft(config: EcosystemConfig, id: string, draft: Draft): { row: Species; lines: string[] } {
  if ('like' in draft && kindNamed(speciesOf(config), id) !== EMPTY) {
    throw new InputError(`There is a species named ${id} already. Choose another name, or change that one.`)
  }
  // `like` goes first, since it is what makes the species.
  const traits = Object.keys(draft).sort((one, other) => Number(other === 'like') - Number(one === 'like'))
  const settings = traits.map((trait) => readSetting(ecosystemConfig, `species.${id}.${trait}`, draft[trait]))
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
