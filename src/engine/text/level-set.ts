import { InputError } from '../errors.ts'
import type { LevelSource } from '../simulation/level.ts'
import { linesOf, normalizeText } from './lines.ts'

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
