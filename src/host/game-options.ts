import { readSettings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { SetupOptions } from '../engine/simulation/setup.ts'
import type { ImportKey } from '../engine/text/import-keys.ts'
import { normalizeText } from '../engine/text/lines.ts'
import { quote, suggest } from '../engine/text/wording.ts'
import { openLevelText } from '../formats/open-text.ts'

/** Any of a config's keys, nested or dotted. */
type Overrides<Config> = {
  [Key in keyof Config]?: Config[Key] extends object ? Overrides<Config[Key]> : Config[Key]
} & { [dottedKey: `${string}.${string}`]: number | boolean | string }

/** How a program asks for a game. */
export interface GameOptions<Config = unknown> {
  /** A level of your own, whole or as its lines. */
  text?: string | readonly string[]
  /** The name of a shipped level, or `generated`. */
  level?: string
  preset?: string
  /** 1 unless given. */
  seed?: string | number
  config?: Overrides<Config> & Partial<Record<ImportKey, string | number>>
}

const NAMES = ['text', 'level', 'preset', 'seed', 'config']

export function readGameOptions(
  game: Game,
  options: GameOptions,
  caller: string,
  otherNames: readonly string[] = [],
): SetupOptions {
  const names = [...NAMES, ...otherNames]
  // Only a warning, since a program that passes one has always run.
  for (const name of Object.keys(options).filter((given) => !names.includes(given))) {
    console.warn(
      `${caller} ignores the unknown option ${quote(name)}.${suggest(name, names, 2)} The options are: ${names.join(', ')}.`,
    )
  }
  const { text, level, preset, seed, config } = options
  if (text === undefined) return { level, preset, seed, config }
  if (level !== undefined) throw new InputError('Give either text or level, not both.')
  const given = { name: 'level', text: normalizeText(typeof text === 'string' ? text : text.join('\n')) }
  const { source, report } = openLevelText(game, given, readSettings(game.config, config ?? {}))
  for (const note of report?.notesWithKeys() ?? []) console.warn(note)
  return { level: source, preset, seed, config }
}
