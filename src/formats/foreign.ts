import type { Settings } from '../engine/config/settings.ts'
import type { Place } from '../engine/errors.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { decodeText } from '../engine/text/decode.ts'
import type { Legend } from '../engine/text/grid-level.ts'
import type { ImportKey } from '../engine/text/import-keys.ts'
import { linesOf } from '../engine/text/lines.ts'
import { printable } from '../engine/text/wording.ts'
import type { Report } from './report.ts'

/** Fetches a file that a map refers to, by its path from the map. Resolves to nothing if it is not at hand. */
export type ReadBeside = (path: string) => Promise<Uint8Array | undefined>

/** One conversion: whom it is for, what they asked, and what they are to be told. */
export interface Job {
  file: string
  legend: Legend
  settings: Settings
  report: Report
  readBeside?: ReadBeside
}

/** What the module of each format exports. It gives the game's own level text. */
export interface Converter<Content = LevelSource> {
  convert(content: Content, job: Job): string | Promise<string>
}

export interface Line {
  text: string
  place: Place & { line: number; column: number }
}

/** A game with these in its legend takes every format of maze. */
export const MAZE_ENTRIES = ['wall', 'exit']
const LONGEST_LABEL = 200

/** What the player has said under a key, or "" if they leave it to a guess. */
export function asked({ settings }: Job, key: ImportKey): string {
  const value = settings[key] || 'auto'
  return value === 'auto' ? '' : String(value)
}

/** A map is not trusted to name any file but another of its editor's. */
const COMPANION = /\.(tsx|tsj|tx|tj|json|xml|ldtkl)$/i

/** A tileset, template or level that a map keeps in a file of its own. One that is not found goes into the report. */
export async function readCompanion(job: Job, path: string): Promise<LevelSource | undefined> {
  const name = cleanLabel(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1))
  const bytes = COMPANION.test(path) ? await job.readBeside?.(path) : undefined
  if (bytes) return { name, text: decodeText(bytes, name) }
  if (!job.report.missing.includes(name)) job.report.missing.push(name)
  return undefined
}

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
