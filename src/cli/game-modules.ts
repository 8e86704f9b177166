import { statSync } from 'node:fs'
import { register } from 'node:module'
import { relative, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads'
import { describeProblem, InputError, type Place } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import { isBlamed } from '../engine/simulation/schedule.ts'
import { placeOfError } from '../engine/stack.ts'
import { installFinder, installGames } from '../host/games.ts'

const MODULE = /\.m?[jt]s$/i
/** Under this key, worker threads inherit the paths of the games that were loaded, by id. */
const LOADED = 'myriad-games'

/** The module that the command line named, if it named one. */
let ownGame: string | undefined

/** Lets a game be named by the path of its module. Only the command line's own words ever come here. */
export function acceptGamePaths(): void {
  const inherited = Object.entries((getEnvironmentData(LOADED) ?? {}) as Record<string, string>)
  installGames(Object.fromEntries(inherited.map(([id, path]) => [id, () => importGame(path)])))
  installFinder((name) => (MODULE.test(name) ? importGame(name) : undefined))
}

/** An error's message after the place in somebody's own game that it came from, if it came from one. */
export function describeGameError(error: unknown): string | undefined {
  if (ownGame === undefined || !(error instanceof Error)) return undefined
  // A system may throw what is no Error, and so has no stack.
  const place = placeInGame(error) ?? (isBlamed(error) ? { file: ownGame } : undefined)
  return place && describeProblem(error.message, place)
}

async function importGame(file: string): Promise<Game> {
  const path = resolve(file)
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InputError('There is no such file.', { file })
  if (ownGame === undefined) register('./module-hooks.js', import.meta.url)
  ownGame = file
  const module = await import(/* @vite-ignore */ pathToFileURL(path).href).catch((error) => {
    throw new InputError(error?.message ?? String(error), placeInGame(error) ?? { file })
  })
  const game: Game | undefined = module.default ?? module.game
  if (typeof game?.create !== 'function') {
    throw new InputError('Its default export must be a game, from defineGame or extendGame.', { file })
  }
  installGames({ [game.id]: async () => game })
  setEnvironmentData(LOADED, { ...(getEnvironmentData(LOADED) as object), [game.id]: path })
  return game
}

function placeInGame(error: Error | undefined): Place | undefined {
  const place = placeOfError(error?.stack, new URL('.', pathToFileURL(fileURLToPath(import.meta.url))).href)
  if (!place?.file.startsWith('file:')) return undefined
  const path = fileURLToPath(place.file)
  const near = relative('.', path)
  // Taking the types out moves columns, but not lines.
  return {
    file: near.startsWith('..') ? path : near,
    line: place.line,
    column: /ts$/.test(path) ? undefined : place.column,
  }
}
