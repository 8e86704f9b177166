import { InputError } from '../../../engine/errors.ts'
import type { Game } from '../../../engine/simulation/game.ts'
import { levelsIn } from '../../../engine/simulation/setup.ts'

/** One level of a file. */
export interface Part {
  text: string
  /** Where in the file it starts, as an offset and as a line from 1. */
  start: number
  firstLine: number
}

/** The levels of a normalized text: always at least one. */
export function partsOf(game: Game, text: string): Part[] {
  try {
    let [start, line] = [0, 1]
    return levelsIn(game, { name: '', text }).map(({ text: part, firstLine = 1 }) => {
      for (; line < firstLine; line++) start = text.indexOf('\n', start) + 1
      return { text: part, start, firstLine }
    })
  } catch (error) {
    // Too many levels, which the checks report.
    if (error instanceof InputError) return [{ text, start: 0, firstLine: 1 }]
    throw error
  }
}

export function replacePart(text: string, part: Part, replacement: string): string {
  const rest = text.slice(part.start + part.text.length)
  // The line of dashes that follows must stay a line of its own.
  const lineEnd = rest !== '' && !replacement.endsWith('\n') ? '\n' : ''
  return text.slice(0, part.start) + replacement + lineEnd + rest
}

/** Takes out one of several levels, with the dashes that part it from its neighbour. */
export function removePart(text: string, parts: readonly Part[], index: number): string {
  const endOf = (part: Part): number => part.start + part.text.length
  return index === 0
    ? text.slice(parts[1].start)
    : text.slice(0, endOf(parts[index - 1])) + text.slice(endOf(parts[index]))
}

/** The offsets at which a line, from 1, starts and ends. */
export function spanOfLine(text: string, line: number): { start: number; end: number } {
  const endFrom = (offset: number): number => (text.includes('\n', offset) ? text.indexOf('\n', offset) : text.length)
  let start = 0
  for (let passed = 1; passed < line && start < text.length; passed++) start = Math.min(endFrom(start) + 1, text.length)
  return { start, end: endFrom(start) }
}
