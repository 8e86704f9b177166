import type { Settings } from '../engine/config/settings.ts'
import type { Place } from '../engine/errors.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { linesOf } from '../engine/text/decode.ts'
import type { Legend } from '../engine/text/grid-level.ts'
import { printable } from '../engine/text/wording.ts'

export interface Conversion {
  text: string
  notes: string[]
}

/** What the module of each format exports. */
export interface Converter {
  convert(source: LevelSource, legend: Legend, settings: Settings): Conversion | Promise<Conversion>
}

export interface Line {
  text: string
  place: Place & { line: number; column: number }
}

const LONGEST_LABEL = 200

/** The place of an entry in a legend, or -1. A format knows a game only by these names. */
export function entryIndex(legend: Legend, name: string): number {
  return legend.entries.findIndex((entry) => entry.name === name)
}

export function hasEntries(legend: Legend, names: readonly string[]): boolean {
  return names.every((name) => entryIndex(legend, name) >= 0)
}

/** Makes a name from a foreign file one short, harmless line. */
export function cleanLabel(text: string): string {
  return printable(text.trim().slice(0, LONGEST_LABEL).replace(/\s+/g, ' ').trimEnd())
}

/** Every line that holds something, trimmed. */
export function* filledLines({ name, text }: LevelSource): Generator<Line, undefined> {
  let line = 0
  for (const untrimmed of linesOf(text)) {
    line++
    const indent = untrimmed.search(/\S/)
    if (indent >= 0) yield { text: untrimmed.trim(), place: { file: name, line, column: indent + 1 } }
  }
}
