import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { SourceMap, type SourceMapping } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads'
import { describeProblem, InputError, type Place } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import { isBlamed } from '../engine/simulation/schedule.ts'
import { framesOf, isInLibrary } from '../engine/stack.ts'
import { installFinder, installGames } from '../host/games.ts'
import { type Bundle, bundleGame } from './bundle.ts'
import { noteInput } from './files.ts'

const GAME_MODULE = /\.m?[jt]s$/i
/** Under this key, worker threads inherit the game that was loaded, so that it is built only once. */
const INHERITED = 'myriad-game'
const BUNDLE_NAME = 'myriad-game-bundle.mjs'

interface OwnGame {
  file: string
  bundle: Bundle
}

/** The module that the command line named, if it named one. */
let ownGame: OwnGame | undefined

/** Lets a game be named by the path of its module. Only the command line's own words ever come here. */
export function acceptGamePaths(): void {
  const inherited = getEnvironmentData(INHERITED) as (OwnGame & { id: string }) | undefined
  if (inherited) installGames({ [inherited.id]: () => importGame(inherited) })
  installFinder((name) => (GAME_MODULE.test(name) ? loadGame(name) : undefined))
}

/** What to tell the user of an error in their input or their own game. For a fault of ours, nothing. */
export function describeUserError(error: unknown): string | undefined {
  if (error instanceof InputError) return error.message
  if (!ownGame || !(error instanceof Error)) return undefined
  // A system may throw what is no Error, and so has no stack.
  const place = placeIn(ownGame.bundle, error) ?? (isBlamed(error) ? { file: ownGame.file } : undefined)
  return place && describeProblem(error.message, place)
}

async function loadGame(file: string): Promise<Game> {
  const bundle = await bundleGame(file, 'node', (specifier) => import.meta.resolve(specifier))
  bundle.files.forEach(noteInput)
  const game = await importGame({ file, bundle })
  installGames({ [game.id]: async () => game })
  setEnvironmentData(INHERITED, { id: game.id, file, bundle })
  return game
}

async function importGame({ file, bundle }: OwnGame): Promise<Game> {
  ownGame = { file, bundle }
  // From a file, because a CommonJS package in the bundle needs a path to `require` from.
  const folder = mkdtempSync(join(tmpdir(), 'myriad-'))
  try {
    writeFileSync(join(folder, BUNDLE_NAME), bundle.code)
    const module = await import(/* @vite-ignore */ pathToFileURL(join(folder, BUNDLE_NAME)).href)
    const game: Game | undefined = module.default ?? module.game
    if (typeof game?.create === 'function') return game
    throw new Error('Its default export must be a game, from defineGame or extendGame.')
  } catch (error) {
    throw new InputError((error as Error)?.message ?? String(error), placeIn(bundle, error as Error) ?? { file })
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** The innermost line of the game's own sources in an error's stack. */
function placeIn({ map }: Bundle, error: Error | undefined): Place | undefined {
  const sourceMap = new SourceMap(JSON.parse(map))
  for (const { file, line, column } of framesOf(error?.stack)) {
    const found: Partial<SourceMapping> = file.endsWith(BUNDLE_NAME) ? sourceMap.findEntry(line - 1, column - 1) : {}
    if (found.originalSource && !isInLibrary(`/${found.originalSource}`)) {
      return { file: found.originalSource, line: Number(found.originalLine) + 1 }
    }
  }
  return undefined
}
