import { InputError, type Place } from '../engine/errors.ts'
import type { ImportKey } from '../engine/text/import-keys.ts'
import { formatCount, printable } from '../engine/text/wording.ts'

const MOST_NAMES_LISTED = 20

/** Something that a file leaves unclear, and that the config key `key` settles. */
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

/** There is nothing to guess from. The page offers the choices in a picker. */
export class ChoiceNeeded extends InputError {
  constructor(
    readonly doubt: Doubt,
    place: Place,
  ) {
    super(`${doubt.question} Set ${doubt.key} to one of: ${listNames(doubt.choices)}.`, place)
  }
}

/** What a conversion has to tell the player. */
export class Report {
  /** What was assumed, added or left out. */
  readonly notes: string[] = []
  readonly guesses: Guess[] = []
  /** Files that the map refers to and that were not found. */
  readonly missing: string[] = []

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
