import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import { quote, suggest } from '../engine/text/wording.ts'

/** Fetches a game's rules, which may be a download. */
export type RulesLoader = () => Promise<Game>

const loaders = new Map<string, RulesLoader>()
let findElsewhere: ((name: string) => Promise<Game> | undefined) | undefined

/** An entry point calls this first, on each thread. Nothing below it knows which games exist. */
export function installGames(games: Record<string, RulesLoader>): void {
  for (const [id, load] of Object.entries(games)) loaders.set(id, load)
}

/** Gives a name that is no id another chance, as the command line does for a path. */
export function installFinder(find: typeof findElsewhere): void {
  findElsewhere = find
}

export function gameIds(): string[] {
  return [...loaders.keys()]
}

export async function fetchGame(name: string): Promise<Game> {
  const id = name.toLowerCase()
  const load = loaders.get(id)
  if (load) return load()
  const found = findElsewhere?.(name)
  if (found) return found
  throw unknownGame(name, gameIds())
}

export function unknownGame(name: string, ids: string[]): InputError {
  const hint = suggest(name.toLowerCase(), ids, 3)
  return new InputError(`Unknown game ${quote(name)}.${hint} The games are: ${ids.join(', ')}.`)
}

/** The game that a save or a replay names. What a file says is only ever an id, and never a module to load. */
export function fetchSavedGame(id: string): Promise<Game> {
  const load = loaders.get(id)
  if (load) return load()
  return Promise.reject(
    new InputError(`This needs the game ${quote(id)}, which is not here. Open it where that game is played.`),
  )
}
