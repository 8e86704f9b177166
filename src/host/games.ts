import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import { quote, suggest } from '../engine/text/wording.ts'

/** Fetches a game's rules, which may be a download. */
export type RulesLoader = () => Promise<Game>

const loaders = new Map<string, RulesLoader>()

/** An entry point calls this first, on each thread. Nothing below it knows which games exist. */
export function installGames(games: Record<string, RulesLoader>): void {
  for (const [id, load] of Object.entries(games)) loaders.set(id, load)
}

export function gameIds(): string[] {
  return [...loaders.keys()]
}

export async function fetchGame(name: string): Promise<Game> {
  const id = name.toLowerCase()
  const load = loaders.get(id)
  if (load) return load()
  const ids = gameIds()
  throw new InputError(`Unknown game ${quote(name)}.${suggest(id, ids, 3)} The games are: ${ids.join(', ')}.`)
}
