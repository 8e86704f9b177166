import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { strToU8 } from 'fflate'
import * as z from 'zod'
import { readSettings } from '../config/settings.ts'
import { atPlace, InputError } from '../errors.ts'
import { checkFileSize } from '../limits.ts'
import { currentEditions } from '../simulation/editions.ts'
import type { Game } from '../simulation/game.ts'
import type { Setup } from '../simulation/setup.ts'
import { setupSchema } from '../simulation/setup.ts'
import { decodeText } from '../text/decode.ts'
import { parseJson } from '../text/json.ts'
import { formatCount, quote } from '../text/wording.ts'

/** What was played. It means something only beside the setup that it started from. */
export interface Recording {
  rules: number
  /** The hash of the state that the moves led to, by which a changed level or default is noticed. */
  hash?: string
  /** Input lines, live changes of config among them. */
  moves: string[]
}

/** What a replay file holds. docs/sharing.md gives its layout. */
export interface Replay {
  game: string
  setup: Setup
  recording: Recording
}

export const MAX_MOVES = 2_000_000
const FORMAT = 'myriad-replay'
const VERSION = 1
const SNIFFED_BYTES = 512

const versionSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })
const bodySchema = z.object({
  game: z.string(),
  rules: z.int().min(0),
  hash: z.string().optional(),
  setup: setupSchema,
  moves: z.custom<string[]>((moves) => Array.isArray(moves) && moves.every((move) => typeof move === 'string')),
})

export function isReplayFile(bytes: Uint8Array): boolean {
  const opening = legacyHookDecode(bytes.subarray(0, SNIFFED_BYTES))
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(opening)
}

export function writeReplayFile({ game, setup, recording: { rules, hash, moves } }: Replay): Uint8Array {
  checkMoveCount(moves)
  const file = strToU8(
    `${JSON.stringify({ format: FORMAT, version: VERSION, game, rules, hash, setup, moves }, null, 1)}\n`,
  )
  // Never hand over a file that could not be opened again.
  checkFileSize(file.length, 'The replay')
  return file
}

export function readReplayFile(bytes: Uint8Array, file: string): Replay {
  return atPlace({ file }, () => {
    const json = parseJson(decodeText(bytes, file), file)
    const { version } = fitting(versionSchema, json)
    if (version > VERSION) {
      throw new InputError(`This replay is from a newer version (format ${version}). Update Myriad Arcade to open it.`)
    }
    const { game, setup, ...recording } = fitting(bodySchema, json)
    checkMoveCount(recording.moves)
    return { game, setup, recording }
  })
}

/** The replay with its settings checked, if this game can play it. */
export function checkReplay(game: Game, { setup, recording }: Replay): Replay {
  checkRules(game, recording.rules)
  return {
    game: game.id,
    recording,
    setup: {
      ...setup,
      levels: currentEditions(game, setup.levels),
      settings: readSettings(game.config, setup.settings),
    },
  }
}

export function checkRules(game: Game, rules: number): void {
  if (rules === game.rules) return
  const advice = rules > game.rules ? 'Update Myriad Arcade to watch it.' : 'Watch it in the version that made it.'
  throw new InputError(
    `This replay was made under other rules (number ${rules}; this game has ${game.rules}), so its moves would lead somewhere else. ${advice}`,
  )
}

export function checkMoveCount(moves: readonly string[]): void {
  if (moves.length > MAX_MOVES) throw new InputError(`A replay holds at most ${formatCount(MAX_MOVES)} moves.`)
}

function fitting<Shape>(schema: z.ZodType<Shape>, json: unknown): Shape {
  const result = schema.safeParse(json)
  if (result.success) return result.data
  const part = result.error.issues[0].path.join('.')
  throw new InputError(part ? `This replay is damaged: ${quote(part)} is missing or wrong.` : 'This is not a replay.')
}
