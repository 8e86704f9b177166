import type { Settings } from '../config/settings.ts'
import { InputError } from '../errors.ts'
import { linesOf, normalizeText } from '../text/lines.ts'

/** A level as text, with the name that messages call it by. */
export interface LevelSource {
  name: string
  text: string
  /** The line of its file on which the text starts, when the file holds several levels. */
  firstLine?: number
}

/** What every game's parsed level has. */
export interface Level {
  source: LevelSource
  title: string
  plot: string
  author: string
  settings: Settings
}

/** Stands for "no file": the game builds the world from its config and seed. */
export const GENERATED: LevelSource = { name: 'generated', text: '' }

export function isGenerated(source: LevelSource): boolean {
  return source.name === GENERATED.name && source.text === ''
}

/** Things by name, or by path as an eager `import.meta.glob` gives them. */
export type Files<Content> = Record<string, Content> | Record<string, unknown>

/** A game's levels: files in the order of their paths, and any others in the order in which they are written. */
export function levelsOf(given: readonly LevelSource[] | Files<string>): readonly LevelSource[] {
  if (Array.isArray(given)) return given
  return namedContents(given as Files<string>, 'string').map(([name, text]) => ({ name, text }))
}

export function presetsOf<Preset>(given: Files<Preset>): Record<string, Preset> {
  return Object.fromEntries(namedContents(given, 'object'))
}

function namedContents<Content>(given: Files<Content>, type: 'string' | 'object'): [string, Content][] {
  const keys = Object.keys(given)
  const arePaths = keys.every((key) => key.includes('/'))
  return (arePaths ? keys.sort() : keys).map((key) => {
    const content = (given[key] as { default?: unknown } | undefined)?.default ?? given[key]
    if (typeof content !== type) {
      const [what, options] = type === 'string' ? ['text', "query: '?raw', "] : ['an object', '']
      throw new TypeError(`"${key}" must be ${what}. Give import.meta.glob the options { ${options}eager: true }.`)
    }
    // Names are looked up in lower case.
    return [(arePaths ? baseName(key) : key).toLowerCase(), content as Content]
  })
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/, '').replace(/\.[^.]*$/, '')
}

const LEVEL_SEPARATOR = /^ *-{3,} *$/
const MAX_LEVELS_IN_FILE = 1000

/** Splits a file of several levels, which a line of dashes separates. */
export function splitLevels(source: LevelSource): LevelSource[] {
  if (!source.text.includes('---')) return [source]
  const text = normalizeText(source.text)
  const levels: LevelSource[] = []
  let [start, offset, firstLine, line] = [0, 0, 1, 1]
  const closeLevel = (): void => {
    const part = text.slice(start, offset)
    if (part.trim() !== '') levels.push({ name: source.name, text: part, firstLine })
    if (levels.length <= MAX_LEVELS_IN_FILE) return
    throw new InputError(`The file is over the limit of ${MAX_LEVELS_IN_FILE} levels.`, { file: source.name, line })
  }
  for (const row of linesOf(text)) {
    if (LEVEL_SEPARATOR.test(row)) {
      closeLevel()
      start = offset + row.length + 1
      firstLine = line + 1
    }
    offset += row.length + 1
    line++
  }
  closeLevel()
  return levels.length > 0 ? levels : [source]
}
