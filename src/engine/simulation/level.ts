import type { Settings } from '../config/settings.ts'

/** A level as text, with the name that messages call it by. */
export interface LevelSource {
  name: string
  text: string
  /** The line of its file on which the text starts, when the file holds several levels. */
  firstLine?: number
}

/** What every game's parsed level has. */
export interface Level {
  source: LevelSource
  title: string
  plot: string
  author: string
  settings: Settings
}

/** Stands for "no file": the game builds the world from its config and seed. */
export const GENERATED: LevelSource = { name: 'generated', text: '' }

export function isGenerated(source: LevelSource): boolean {
  return source.name === GENERATED.name && source.text === ''
}

/** Turns an `import.meta.glob` of level files into sources, in the order of their names. */
export function shippedLevels(files: Record<string, string>): LevelSource[] {
  return Object.keys(files)
    .sort()
    .map((path) => ({ name: baseName(path), text: files[path] }))
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/, '').replace(/\.[^.]*$/, '')
}
