import type { Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { decodeText } from '../engine/text/decode.ts'
import { printable } from '../engine/text/wording.ts'
import { detectFormat, refuseBinary } from './detect.ts'
import { hasEntries } from './foreign.ts'

export interface OpenedLevel {
  /** The game's own level text. */
  source: LevelSource
  /** What a conversion had to add or leave out, for the player to read. */
  notes: string[]
}

/** The file is in a known format, which is for other games. */
export class WrongGame extends InputError {}

/** The one door through which a level file comes in. */
export async function openLevelFile(
  game: Game,
  bytes: Uint8Array,
  name: string,
  settings: Settings = {},
): Promise<OpenedLevel> {
  refuseBinary(bytes, name)
  const source = { name, text: decodeText(bytes, name) }
  const { legend } = game
  const format = detectFormat(source, legend)
  if (!format) return { source, notes: [] }
  if (!legend || !hasEntries(legend, format.needs)) {
    throw new WrongGame(`This is ${format.title}, which is for ${format.games} and not this game.`, { file: name })
  }
  try {
    const { convert } = await format.load()
    const { text, notes } = await convert(source, legend, settings)
    // Later messages count the lines of the converted text, so they must not pass for lines of the file.
    return { source: { name: `${name} (converted)`, text }, notes: notes.map(printable) }
  } catch (error) {
    throw error instanceof InputError && !error.place ? new InputError(error.reason, { file: name }) : error
  }
}
