import type { Settings } from '../../engine/config/settings.ts'
import { InputError } from '../../engine/errors.ts'
import type { Game } from '../../engine/simulation/game.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import { levelsIn } from '../../engine/simulation/setup.ts'
import type { GridLevel } from '../../engine/text/grid-level.ts'
import type { ImportKey } from '../../engine/text/import-keys.ts'
import { formatOf, PICTURE } from '../../formats/detect.ts'
import { openLevelFile } from '../../formats/open.ts'
import type { OpenedLevel } from '../../formats/open-text.ts'
import { ChoiceNeeded, type Doubt, type Report } from '../../formats/report.ts'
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

export interface Settled extends OpenedLevel {
  reading: Reading
}

/** The keys that take any answer, and not only those offered. */
const EXAMPLES: Partial<Record<ImportKey, string>> = {
  wallLayer: 'One,Two',
  wallTiles: '1,4-9',
  wallSymbols: '#%',
  cellPixels: '8',
}

function open({ game, bytes, name, others, settings }: Reading): Promise<OpenedLevel> {
  return openLevelFile(game, bytes, name, settings, async (path) => {
    const wanted = path.toLowerCase().split(/[\\/]/).at(-1)
    const file = others.find((other) => other.name.toLowerCase() === wanted)
    return file && readFile(file)
  })
}

/** Converts a file, asking the player whatever it leaves open. Resolves to nothing if they cancel. */
export async function settle(reading: Reading): Promise<Settled | undefined> {
  try {
    return { ...(await open(reading)), reading }
  } catch (error) {
    if (!(error instanceof ChoiceNeeded)) throw error
    const options = error.choices.map(({ label, settings }) => optionFor(label, changed(reading, settings)))
    const chosen = await pick({
      title: `Opening ${reading.name}`,
      sections: [{ question: `${error.problem} ${error.question}`.trim(), options }],
    })
    return chosen && settle(chosen)
  }
}

/** Shows how a file was read, and resolves to another reading if the player picks one. */
export function review(
  { reading, source, report }: Settled & { report: Report },
  more: Section<Reading>[] = [],
): Promise<Reading | undefined> {
  const { notes, guesses, places } = report
  const sketch = places && sketchOf(reading.game, source)
  const sections = [...guesses.map((guess) => sectionFor(reading, guess)), ...more]
  return pick({
    title: `How ${reading.name} was read`,
    notes: notes.length > 0 ? notes : ['Nothing was guessed, added or left out.'],
    sections: sections.filter(({ options, typed }) => options.length > 1 || typed),
    ends: sketch && { sketch, places, toAnswer: (settings) => changed(reading, settings) },
  })
}

/** Answers that suited one layer or level say nothing of another, so they are dropped. */
function changed(reading: Reading, settings: Settings): Reading {
  const stale = {
    startAt: '',
    exitAt: '',
    ...(('wallLayer' in settings || 'mapLevel' in settings) && { wallTiles: '' }),
    ...('mapLevel' in settings && { wallLayer: '' }),
  }
  return { ...reading, settings: { ...reading.settings, ...stale, ...settings } }
}

function sectionFor(reading: Reading, { key, question, choices, chosen }: Doubt): Section<Reading> {
  const toOption = (value: string): Option<Reading> => ({
    ...optionFor(value, changed(reading, { [key]: value })),
    isCurrent: value === chosen,
  })
  const example = EXAMPLES[key]
  return { question, options: choices.map(toOption), typed: example ? { example, toOption } : undefined }
}

export function optionFor(label: string, reading: Reading): Option<Reading> {
  return { label, answer: reading, look: () => look(reading) }
}

/** A reading that leads to another question is shown by that question's likeliest answer. */
async function look(reading: Reading): Promise<Sketch | undefined> {
  const { source } = await open(reading).catch((error) => {
    if (!(error instanceof ChoiceNeeded)) throw error
    if (error.problem) throw new InputError(error.problem)
    return open(changed(reading, error.choices[0].settings))
  })
  return sketchOf(reading.game, source)
}

function sketchOf(game: Game, source: LevelSource): Sketch | undefined {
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
