// The way into the editor from the rest of the arcade, which does not load the editor to use it.
import { writeRoute } from '../route.ts'

let handed: { game: string; text: string } | undefined

export function editorAddress(game: string, query: Record<string, string> = {}): string {
  return writeRoute('editor', { game, ...query })
}

/** Opens a game's editor on a level of any length, or on its draft if the text is empty. */
export function openInEditor(game: string, text: string): void {
  handed = text ? { game, text } : undefined
  location.hash = editorAddress(game)
}

export function takeHandedLevel(game: string): string | undefined {
  const text = handed?.game === game ? handed.text : undefined
  handed = undefined
  return text
}
