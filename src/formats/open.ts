import type { Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import { checkFileSize } from '../engine/limits.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { decodeText } from '../engine/text/decode.ts'
import { namedGame } from '../engine/text/grid-level.ts'
import { tiledKindOf } from '../engine/text/tiled-file.ts'
import { quote } from '../engine/text/wording.ts'
import { detectFormat, type Format, isPicture, isStory, PICTURE, refuseBinary } from './detect.ts'
import { hasEntries, type Job, MAZE_ENTRIES, type ReadBeside } from './foreign.ts'
import { type OpenedLevel, openLevelText, toOpenedLevel, withPlace } from './open-text.ts'
import { Report } from './report.ts'

/** The file is in a known format, which is for other games, or it names another game. */
export class WrongGame extends InputError {}

/** The one door through which a level file comes in. */
export async function openLevelFile(
  game: Game,
  bytes: Uint8Array,
  name: string,
  settings: Settings = {},
  readBeside?: ReadBeside,
): Promise<OpenedLevel> {
  const run = async <Content>(format: Format<Content>, content: Content): Promise<OpenedLevel> => {
    const { legend } = game
    if (!legend || !hasEntries(legend, format.needs)) {
      throw new WrongGame(`This is ${format.title}, which is for ${format.games} and not this game.`, { file: name })
    }
    const job: Job = { file: name, legend, settings, report: new Report(), readBeside }
    try {
      const { convert } = await format.load()
      const text = await convert(content, job)
      job.report.noteMissing()
      return toOpenedLevel(text, job)
    } catch (error) {
      throw withPlace(error, name)
    }
  }
  checkFileSize(bytes.length, name)
  if (isPicture(bytes)) return run(PICTURE, bytes)
  refuseBinary(bytes, name)
  const source: LevelSource = { name, text: decodeText(bytes, name) }
  if (isOwnTiledMap(game, source)) return { source }
  const format = detectFormat(source, game.legend)
  if (format) return run(format, source)
  if (game.legend && isStory(source.text)) {
    throw new WrongGame('This is a story, which is for the adventure and not this game.', { file: name })
  }
  const named = namedGame(source.text)
  if (named && named !== game.id && named !== game.extends) {
    throw new WrongGame(`This level says that it is for the game ${quote(named)}, and not "${game.id}".`, {
      file: name,
    })
  }
  return openLevelText(game, source, settings)
}

/** A game that has Tiled maps of its own reads any other by its legend, and so does a game of no mazes if it can. */
function isOwnTiledMap(game: Game, source: LevelSource): boolean {
  if (!game.legend || tiledKindOf(source.text) !== 'map') return false
  if (game.levels.some(({ text }) => tiledKindOf(text))) return true
  try {
    return !hasEntries(game.legend, MAZE_ENTRIES) && Boolean(game.readLevel(source))
  } catch {
    return false
  }
}
