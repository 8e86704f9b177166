import { InputError } from '../engine/errors.ts'
import type { ImportKey } from '../engine/text/import-keys.ts'
import { formatCount, printable } from '../engine/text/wording.ts'

const MOST_NAMES_LISTED = 20

/** Something that was decided for the player, and that the config key `key` overrules. */
export interface Doubt {
  key: ImportKey
  question: string
  /** Values of the key that are worth a try. */
  choices: readonly string[]
  /** The value that stands for what was done, if it was guessed. */
  chosen?: string
}

interface Guess extends Doubt {
  /** The note that says what was assumed. */
  note: string
}

/** One way to read a file. */
export interface Choice {
  label: string
  /** The keys that pick it. */
  settings: Partial<Record<ImportKey, string>>
  /** What would open, such as "7×5, 24 walls". */
  summary?: string
}

/** The file can be read in more than one way. The page shows the choices as pictures. */
export class ChoiceNeeded extends InputError {
  constructor(
    readonly question: string,
    readonly choices: readonly Choice[],
    file: string,
    /** What was wrong with the answer that was given, if one was. */
    readonly problem = '',
  ) {
    const lines = choices.slice(0, MOST_NAMES_LISTED).map(({ settings, summary }) => {
      const flags = Object.entries(settings).map(([key, value]) => `--set ${forShell(`${key}=${value}`)}`)
      return `\n  ${flags.join(' ')}${summary ? `  (${summary})` : ''}`
    })
    super(`${problem} ${question} Choose one of:${lines.join('')}`.trim(), { file })
  }
}

function forShell(word: string): string {
  return /^[\w=,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}

/** A cell that a map gives a name, and that may be made the start or the exit. */
export interface NamedPlace {
  name: string
  x: number
  y: number
}

/** What a conversion has to tell the player. */
export class Report {
  /** What was assumed, added or left out. */
  readonly notes: string[] = []
  readonly guesses: Guess[] = []
  /** Files that the map refers to and that were not found. */
  readonly missing: string[] = []
  /** Present for a maze, whose start and exit can be moved. */
  places?: readonly NamedPlace[]

  add({ notes, guesses }: Report): void {
    this.notes.push(...notes)
    this.guesses.push(...guesses)
  }

  note(text: string): void {
    this.notes.push(printable(text))
  }

  guess(note: string, doubt: Doubt): void {
    this.note(note)
    this.guesses.push({ ...doubt, note: printable(note) })
  }

  /** It goes first, since it is the likeliest cause of a wrong result. */
  noteMissing(): void {
    if (this.missing.length === 0) return
    this.notes.unshift(
      `Did without ${listNames(this.missing)}, which may mark the walls. Put it beside the map, or drop it on the page.`,
    )
  }

  /** The notes for somebody with no picker. */
  notesWithKeys(): string[] {
    return this.notes.map((note) => {
      const guess = this.guesses.find((one) => one.note === note)
      return guess ? `${note} Set ${guess.key} to say otherwise.` : note
    })
  }
}

export function listNames(names: readonly string[]): string {
  const listed = names.slice(0, MOST_NAMES_LISTED).map((name) => `"${name}"`)
  const more = names.length - listed.length
  return listed.join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '')
}
