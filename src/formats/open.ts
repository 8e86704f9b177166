import type { Settings } from '../engine/config/settings.ts'
import type { Game } from '../engine/game.ts'
import type { LevelSource } from '../engine/level.ts'
import { decodeText } from '../engine/text/decode.ts'

export interface OpenedLevel {
  /** The game's own level text. */
  source: LevelSource
  /** What a conversion had to add or leave out, for the player to read. */
  notes: string[]
}

/** The one door through which a level file comes in. */
export async function openLevelFile(
  _game: Game,
  bytes: Uint8Array,
  name: string,
  _settings: Settings = {},
): Promise<OpenedLevel> {
  return { source: { name, text: decodeText(bytes, name) }, notes: [] }
}
