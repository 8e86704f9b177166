import type { Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { hasEntries, type Job, MAZE_ENTRIES } from './foreign.ts'
import { Report } from './report.ts'
import { convertTextMaze } from './text-maze/convert.ts'

export interface OpenedLevel {
  /** The game's own level text. */
  source: LevelSource
  /** Absent if the file was in that text already. */
  report?: Report
}

/** Plain text as it is or, for a game of mazes, converted from other symbols. It needs no await, so the library uses it too. */
export function openLevelText({ legend }: Pick<Game, 'legend'>, source: LevelSource, settings: Settings): OpenedLevel {
  if (!legend || !hasEntries(legend, MAZE_ENTRIES)) return { source }
  const job: Job = { file: source.name, legend, settings, report: new Report() }
  try {
    const text = convertTextMaze(source.text, job)
    return text === undefined ? { source } : toOpenedLevel(text, job)
  } catch (error) {
    throw withPlace(error, source.name)
  }
}

export function toOpenedLevel(text: string, { file, report }: Job): OpenedLevel {
  // Later messages count the lines of the converted text, so they must not pass for lines of the file.
  return { source: { name: `${file} (converted)`, text }, report }
}

export function withPlace(error: unknown, file: string): unknown {
  return error instanceof InputError && !error.place ? new InputError(error.reason, { file }) : error
}
