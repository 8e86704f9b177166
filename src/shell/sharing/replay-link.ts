import { atPlace, InputError } from '../../engine/errors.ts'
import { checkMoveCount, checkRules, MAX_MOVES, type Recording } from '../../engine/persistence/replay-file.ts'
import type { Game } from '../../engine/simulation/game.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import {
  LINK,
  MAX_LINK_LENGTH,
  MAX_PACKED_TEXT,
  packBytes,
  packText,
  textOf,
  unpackBytes,
  writeLink,
} from '../play/link.ts'
import { readRoute, writeRoute } from '../route.ts'
import { whole } from './links.ts'
import { PACKED_MOVES_MARK, packMoves, unpackMoves } from './move-packing.ts'

/** The moves that an address holds, if any. Ask before `readLink`, since other rules may have had other keys. */
export function readLinkedRecording(game: Game, query: URLSearchParams): Recording | undefined {
  const [rules, packed] = [query.get('rules'), query.get('moves')]
  if (rules === null && packed === null) return undefined
  if (!packed || !/^\d{1,9}$/.test(rules ?? '')) throw new InputError('It is damaged or cut short.', { file: LINK })
  checkRules(game, Number(rules))
  const moves = atPlace({ file: LINK }, () => {
    const bytes = unpackBytes(packed)
    return bytes[0] === PACKED_MOVES_MARK ? unpackMoves(bytes) : textOf(bytes).split('\n', MAX_MOVES + 1)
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

/** A replay starts from the first settings, because the changes are among its moves. Nothing, if it is too long. */
export function replayLink(session: PageSession, recording: Recording): string | undefined {
  return whole(writeReplayLink(session.game, currentOptions(session, session.setup.settings), recording))
}
