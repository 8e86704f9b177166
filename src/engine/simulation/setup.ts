import * as z from 'zod'
import { fieldsOf } from '../config/fields.ts'
import { nestSettings, readSettings, type Settings } from '../config/settings.ts'
import { InputError } from '../errors.ts'
import { quote, suggest } from '../text/wording.ts'
import type { Game } from './game.ts'
import { GENERATED, isGenerated, type LevelSource, splitLevels } from './level.ts'

/** A named config in `maps/<game>/presets/`. */
export interface Preset {
  description: string
  /** The level that it is meant for, unless another is asked for. */
  level?: string
  config: object
}

/** What a person asks for, by flag, URL or call. */
export interface SetupOptions {
  /** A shipped level's name, or a level's text. */
  level?: string | LevelSource
  preset?: string
  seed?: string | number
  /** Nested or dotted keys. They win over the preset, which wins over the level's own settings. */
  config?: object
  /** The world's entities are copied, to keep this many. */
  crowd?: number
}

/** Everything that a game starts from. It is plain data and holds the levels' text, so it stands alone. */
export interface Setup {
  seed: string
  /** The level to play, and then the rest of its campaign. */
  levels: LevelSource[]
  firstStage: number
  /** The preset's settings, and the player's changes over them. */
  settings: Settings
  /** The preset's name, or empty for none. It has no effect on play, and a stored setup may lack it. */
  preset?: string
  crowd?: number
}

const count = z.int().min(0)
export const settingsSchema: z.ZodType<Settings> = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]))

/** A setup as saves, replays and links store it. */
export const setupSchema: z.ZodType<Setup> = z.object({
  seed: z.string(),
  levels: z.array(z.object({ name: z.string(), text: z.string(), firstLine: count.optional() })).min(1),
  firstStage: count,
  settings: settingsSchema,
  preset: z.string().optional(),
  crowd: count.optional(),
})

export function planGame(game: Game, options: SetupOptions = {}): Setup {
  const preset = options.preset === undefined ? undefined : findPreset(game, options.preset)
  const settings = {
    ...readSettings(game.config, preset?.config ?? {}),
    ...readSettings(game.config, options.config ?? {}),
  }
  const level = options.level ?? preset?.level ?? game.defaultLevel ?? game.levels[0]?.name ?? GENERATED.name
  const start = { seed: String(options.seed ?? 1), settings, preset: options.preset?.trim().toLowerCase() ?? '' }
  if (typeof level !== 'string') return { ...start, firstStage: 1, levels: levelsIn(game, level) }

  const source = findLevel(game, level, start.seed)
  if (!source) throw new InputError(`Unknown level ${quote(level)}. The levels are: ${levelNames(game).join(', ')}.`)
  if (options.crowd) return { ...start, firstStage: 1, levels: [source], crowd: options.crowd }
  const index = game.levels.indexOf(source)
  if (!game.campaign || index < 0) return { ...start, firstStage: 1, levels: [source] }
  return { ...start, firstStage: index + 1, levels: game.levels.slice(index) }
}

/** The options that `planGame` turns into this setup, for a game that came from a file or from storage. */
export function optionsOf(game: Game, setup: Setup): SetupOptions {
  const { levels, seed, settings } = setup
  const [{ name, text }] = levels
  const preset = presetOf(game, setup)
  const options = { preset, seed, config: settings }
  const isShipped = game.levels.some((level) => level.name === name && level.text === text)
  if (!isShipped && !isGenerated(levels[0]) && !isSeeded(game, setup))
    return { ...options, level: { name, text: levels.map((level) => level.text).join('\n---\n') } }
  return preset && game.presets[preset].level === name ? options : { ...options, level: name }
}

/** Whether a setup's level is the one that the game's `seededLevels` give for its seed. */
export function isSeeded(game: Game, { levels: [{ name, text }], seed }: Setup): boolean {
  try {
    return seededLevel(game, name, seed)?.text === text
  } catch (error) {
    // Somebody's own level may have the same name, and any seed.
    if (error instanceof InputError) return false
    throw error
  }
}

function seededLevel({ seededLevels = {} }: Game, name: string, seed: string): LevelSource | undefined {
  return Object.hasOwn(seededLevels, name) ? { name, text: seededLevels[name](seed) } : undefined
}

/**
 * The preset that a setup names or, if it does not say, the one that most of its settings agree with. A preset with a
 * key that the setup lacks would make it another game, so that is never the answer.
 */
function presetOf(game: Game, { preset, settings }: Setup): string | undefined {
  const candidates = Object.entries(game.presets).flatMap(([name, { config }]) => {
    const entries = Object.entries(readSettings(game.config, config))
    const agreeing = entries.filter(([key, value]) => settings[key] === value).length
    const isLikely = preset === undefined ? agreeing > entries.length / 2 : preset === name
    return isLikely && entries.every(([key]) => key in settings) ? { name, agreeing } : []
  })
  return candidates.sort((one, other) => other.agreeing - one.agreeing)[0]?.name
}

/** The levels of one file. Only a game with a campaign reads more than one. */
export function levelsIn(game: Game, source: LevelSource): LevelSource[] {
  return game.campaign ? splitLevels(source) : [source]
}

export function levelNames(game: Game): string[] {
  return [...game.levels.map(({ name }) => name), ...Object.keys(game.seededLevels ?? {}), GENERATED.name]
}

/** A shipped level by its name, by that name without its number, or by the number alone. */
export function findLevel(game: Game, name: string, seed = '1'): LevelSource | undefined {
  const wanted = name.trim().toLowerCase()
  return (
    seededLevel(game, wanted, seed) ??
    [...game.levels, GENERATED].find((level) => {
      const [, number, words] = /^(\d+)-(.*)$/.exec(level.name) ?? []
      return level.name === wanted || words === wanted || (/^\d+$/.test(wanted) && Number(number) === Number(wanted))
    })
  )
}

export function findPreset(game: Game, name: string): Preset {
  const wanted = name.trim().toLowerCase()
  if (Object.hasOwn(game.presets, wanted)) return game.presets[wanted]
  const names = Object.keys(game.presets)
  const known = names.length > 0 ? `The presets are: ${names.join(', ')}.` : 'This game has no presets.'
  throw new InputError(`Unknown preset ${quote(name)}.${suggest(name, names, 2)} ${known}`)
}

/** Whether any of these settings bears on outcomes. */
export function affectsPlay(game: Game, settings: Settings): boolean {
  return fieldsOf(game.config, nestSettings(settings)).some((field) => !field.cosmetic && field.key in settings)
}
