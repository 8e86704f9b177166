import type { Settings } from '../../engine/config/settings.ts'
import { InputError } from '../../engine/errors.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { levelsIn } from '../../engine/simulation/setup.ts'
import type { GridLevel } from '../../engine/text/grid-level.ts'
import type { ImportKey } from '../../engine/text/import-keys.ts'
import { formatOf, PICTURE } from '../../formats/detect.ts'
import { openLevelFile } from '../../formats/open.ts'
import type { OpenedLevel } from '../../formats/open-text.ts'
import { ChoiceNeeded, type Doubt } from '../../formats/report.ts'
import { readFile } from '../../view-kit/ui/files.tsx'
import { type Option, pick, type Section } from './picker.tsx'
import type { Sketch } from './preview.tsx'

/** A file, and one way to read it. */
export interface Reading {
  game: Game
  bytes: Uint8Array
  name: string
  /** The files that came with it, such as its tilesets. */
  others: readonly File[]
  settings: Settings
}

/** The keys that take any answer, and not only those offered. */
const EXAMPLES: Partial<Record<ImportKey, string>> = { wallTiles: '1,4-9', wallSymbols: '#%', cellPixels: '8' }

function open({ game, bytes, name, others, settings }: Reading): Promise<OpenedLevel> {
  return openLevelFile(game, bytes, name, settings, async (path) => {
    const wanted = path.toLowerCase().split(/[\\/]/).at(-1)
    const file = others.find((other) => other.name.toLowerCase() === wanted)
    return file && readFile(file)
  })
}

/** Converts a file, asking the player whatever it leaves open. Resolves to nothing if they cancel. */
export async function settle(reading: Reading): Promise<(OpenedLevel & { reading: Reading }) | undefined> {
  try {
    return { ...(await open(reading)), reading }
  } catch (error) {
    if (!(error instanceof ChoiceNeeded)) throw error
    const chosen = await pick({ title: `Opening ${reading.name}`, sections: [sectionFor(reading, error.doubt)] })
    return chosen && settle(chosen)
  }
}

export function sectionFor(reading: Reading, { key, question, choices, chosen }: Doubt): Section<Reading> {
  const toOption = (value: string): Option<Reading> => {
    // Tile numbers that suited one layer or level say nothing of another.
    const stale = key === 'wallLayer' || key === 'mapLevel' ? { wallTiles: '' } : undefined
    const settings = { ...reading.settings, ...stale, [key]: value }
    return { ...optionFor(value, { ...reading, settings }), isCurrent: value === chosen }
  }
  const example = EXAMPLES[key]
  return { question, options: choices.map(toOption), typed: example ? { example, toOption } : undefined }
}

export function optionFor(label: string, reading: Reading): Option<Reading> {
  return { label, answer: reading, look: () => sketchOf(reading) }
}

async function sketchOf(reading: Reading): Promise<Sketch | undefined> {
  const { game } = reading
  const { source } = await open(reading).catch((error) => {
    // A picker needs no word of the keys.
    throw error instanceof ChoiceNeeded ? new InputError(error.doubt.question.replace(/ Which [^.]*\?$/, '')) : error
  })
  const level = game.readLevel(levelsIn(game, source)[0])
  return game.legend && { ...(level as GridLevel), legend: game.legend }
}

/** Of files that came together, the one to open and then the rest: a map comes before its tilesets and their pictures. */
export async function mainFileFirst(files: readonly File[]): Promise<File[]> {
  if (files.length < 2) return [...files]
  const ranks = new Map<File, number>()
  for (const file of files) ranks.set(file, await rankOf(file))
  return files.toSorted((one, other) => (ranks.get(one) as number) - (ranks.get(other) as number))
}

async function rankOf(file: File): Promise<number> {
  try {
    const format = formatOf(await readFile(file), file.name)
    if (format === PICTURE) return 3
    return !format ? 2 : /\.ldtkl$/i.test(file.name) ? 1 : 0
  } catch {
    return 4
  }
}
