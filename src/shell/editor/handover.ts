// The way into the editor from the rest of the arcade, which does not load the editor to use it.
import { writeRoute } from '../route.ts'

interface Handed {
  game: string
  text: string
  /** What importing it changed. */
  notes?: string[]
}

let handed: Handed | undefined

export function editorAddress(game: string, query: Record<string, string> = {}): string {
  return writeRoute('editor', { game, ...query })
}

/** Opens a game's editor on a level of any length, or on its draft if the text is empty. */
export function openInEditor(game: string, text: string, notes?: string[]): void {
  handed = text ? { game, text, notes } : undefined
  location.hash = editorAddress(game)
}

export function takeHandedLevel(game: string): Handed | undefined {
  const level = handed?.game === game ? handed : undefined
  handed = undefined
  return level
}
