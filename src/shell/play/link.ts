import { strFromU8, strToU8, zlibSync } from 'fflate'
import { readSetting, readSettings, type Settings } from '../../engine/config/settings.ts'
import { atPlace, InputError } from '../../engine/errors.ts'
import { checkFileSize } from '../../engine/limits.ts'
import { unpack } from '../../engine/persistence/compression.ts'
import type { Game } from '../../engine/simulation/game.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { normalizeText } from '../../engine/text/lines.ts'
import { writeRoute } from '../route.ts'

/** Chat programs and mail cut longer links. */
export const MAX_LINK_LENGTH = 8000
/** Beyond this, no level packs small enough, and trying would stall the page. */
export const MAX_PACKED_TEXT = 1_000_000
export const LINK = 'The link'
/** No game may have a config key of these names. */
export const OWN_KEYS = ['level', 'preset', 'seed', 'text', 'rules', 'hash', 'moves', 'beat']

/** The options that a game's address holds. `keptLevel` is a level too long for it, kept in the tab's history. */
export function readLink(game: Game, query: URLSearchParams, keptLevel?: LevelSource): SetupOptions {
  const config: Settings = {}
  for (const [name, raw] of query) {
    if (OWN_KEYS.includes(name)) continue
    const { key, value } = readSetting(game.config, name, raw, OWN_KEYS)
    config[key] = value
  }
  const name = query.get('level') || undefined
  const packed = query.get('text')
  const level = packed === null ? (keptLevel ?? name) : { name: name ?? 'linked level', text: unpackText(packed) }
  return { level, preset: query.get('preset') || undefined, seed: query.get('seed') ?? undefined, config }
}

/** The score that a friend's link asks the player to beat. */
export function readChallenge(query: URLSearchParams): number | undefined {
  const score = query.get('beat')
  if (score === null) return undefined
  if (/^-?\d{1,15}(\.\d+)?$/.test(score)) return Number(score)
  throw new InputError('Its score to beat is not a number.', { file: LINK })
}

/** The address of a game, and its level if that did not fit. */
export function writeLink(
  game: Game,
  { level, preset, seed, config = {} }: SetupOptions,
  challenge?: number,
): { hash: string; keptLevel?: LevelSource } {
  const query: Record<string, string> = {}
  if (level) query.level = typeof level === 'string' ? level : level.name
  if (preset) query.preset = preset
  if (seed !== undefined) query.seed = String(seed)
  for (const [key, value] of Object.entries(readSettings(game.config, config))) query[key] = String(value)
  if (challenge !== undefined) query.beat = String(challenge)
  if (typeof level !== 'object') return { hash: writeRoute(game.id, query) }
  const whole = level.text.length <= MAX_PACKED_TEXT && writeRoute(game.id, { ...query, text: packText(level.text) })
  return whole && whole.length <= MAX_LINK_LENGTH
    ? { hash: whole }
    : { hash: writeRoute(game.id, query), keptLevel: level }
}

export function packText(text: string): string {
  return packBytes(strToU8(text))
}

export function unpackText(packed: string): string {
  return atPlace({ file: LINK }, () => textOf(unpackBytes(packed)))
}

/** Links are always written in UTF-8. */
export function textOf(bytes: Uint8Array): string {
  return normalizeText(strFromU8(bytes))
}

/** Deflated, in URL-safe base64. */
export function packBytes(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(zlibSync(bytes, { level: 9 }), true))
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

export function unpackBytes(packed: string): Uint8Array {
  if (!/^[\w-]*$/.test(packed) || packed.length % 4 === 1) throw new InputError('It is damaged or cut short.')
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true)
  return unpack(bytes, (size) => checkFileSize(size, LINK))
}
