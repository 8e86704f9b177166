import { strFromU8, strToU8, zlibSync } from 'fflate'
import { readSetting, readSettings, type Settings } from '../../engine/config/settings.ts'
import { atPlace, InputError } from '../../engine/errors.ts'
import { checkFileSize } from '../../engine/limits.ts'
import { unpack } from '../../engine/persistence/compression.ts'
import { checkMoveCount, checkRules, MAX_MOVES, type Recording } from '../../engine/persistence/replay-file.ts'
import type { Game } from '../../engine/simulation/game.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { decodeText } from '../../engine/text/decode.ts'
import { readRoute, writeRoute } from '../route.ts'
import { PACKED_MOVES_MARK, packMoves, unpackMoves } from '../sharing/move-packing.ts'

/** Chat programs and mail cut longer links. */
export const MAX_LINK_LENGTH = 8000
/** Beyond this, no level packs small enough, and trying would stall the page. */
const MAX_PACKED_TEXT = 1_000_000
const LINK = 'The link'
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

/** The moves that an address holds, if any. Ask before `readLink`, since other rules may have had other keys. */
export function readLinkedRecording(game: Game, query: URLSearchParams): Recording | undefined {
  const [rules, packed] = [query.get('rules'), query.get('moves')]
  if (rules === null && packed === null) return undefined
  if (!packed || !/^\d{1,9}$/.test(rules ?? '')) throw new InputError('It is damaged or cut short.', { file: LINK })
  checkRules(game, Number(rules))
  const moves = atPlace({ file: LINK }, () => {
    const bytes = unpackBytes(packed)
    return bytes[0] === PACKED_MOVES_MARK ? unpackMoves(bytes) : decodeText(bytes, LINK).split('\n', MAX_MOVES + 1)
  })
  checkMoveCount(moves)
  return { rules: game.rules, hash: query.get('hash') ?? undefined, moves }
}

/** The address of a replay that starts from these options, if it is short enough. */
export function writeReplayLink(
  game: Game,
  options: SetupOptions,
  { rules, hash, moves }: Recording,
): string | undefined {
  const start = writeLink(game, options)
  const lines = moves.map((move) => move.replace(/\s/g, ' '))
  const text = lines.join('\n')
  if (start.keptLevel || text.length > MAX_PACKED_TEXT) return undefined
  const query = Object.fromEntries(readRoute(start.hash).query)
  const [packed] = [packText(text), packBytes(packMoves(lines))].sort((one, other) => one.length - other.length)
  const whole = writeRoute(game.id, { ...query, rules: String(rules), ...(hash && { hash }), moves: packed })
  return whole.length <= MAX_LINK_LENGTH ? whole : undefined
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
  return atPlace({ file: LINK }, () => decodeText(unpackBytes(packed), LINK))
}

/** Deflated, in URL-safe base64. */
function packBytes(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(zlibSync(bytes, { level: 9 }), true))
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

function unpackBytes(packed: string): Uint8Array {
  if (!/^[\w-]*$/.test(packed) || packed.length % 4 === 1) throw new InputError('It is damaged or cut short.')
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true)
  return unpack(bytes, (size) => checkFileSize(size, LINK))
}
