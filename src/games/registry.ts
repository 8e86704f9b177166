import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/game.ts'
import { quote, suggest } from '../engine/text/wording.ts'

// A folder with a game.ts is a game, and the folder's name is its id. Each is fetched when first played.
const modules = import.meta.glob<{ game: Game }>('./*/game.ts')

export const GAME_IDS: readonly string[] = Object.keys(modules).map((path) => path.split('/')[1])

export async function loadGame(name: string): Promise<Game> {
  const id = name.toLowerCase()
  if (GAME_IDS.includes(id)) return (await modules[`./${id}/game.ts`]()).game
  throw new InputError(`Unknown game ${quote(name)}.${suggest(id, GAME_IDS, 3)} The games are: ${GAME_IDS.join(', ')}.`)
}
