import { InputError } from '../../engine/errors.ts'
import { checkReplay, isReplayFile, readReplayFile } from '../../engine/persistence/replay-file.ts'
import { isSaveFile } from '../../engine/persistence/save-file.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { type Candidate, gamesOfLevel } from '../../formats/identify.ts'
import { WrongGame } from '../../formats/open.ts'
import { fetchGame } from '../../host/games.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { readFile } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { listingOf } from '../catalog.ts'
import { play, screen } from '../navigation.ts'
import { mainFileFirst, optionFor, type Reading } from '../opening/level-file.ts'
import { closePicker, pick } from '../opening/picker.tsx'
import { allGames, playLevel, supplyLastImport } from '../opening/play-level.ts'
import { isConfigFile } from '../tuning/config-sniffing.ts'
import { tuneFromFile } from '../tuning/tune.ts'

type LevelFile = Omit<Reading, 'game'>

/** Plays a save, a replay or a level, or tunes the open game with a config. The other files are the level's tilesets. */
export async function openFiles(files: readonly File[]): Promise<void> {
  closePicker()
  const session = screen.value?.session
  if (await supplyLastImport(files)) return
  const [file, ...others] = await mainFileFirst(files)
  const { name } = file
  const bytes = await readFile(file)
  if (isSaveFile(bytes)) {
    await play({ save: bytes, file: name })
    return
  }
  if (isReplayFile(bytes)) {
    const replay = readReplayFile(bytes, name)
    await play({ replay: checkReplay(await fetchGame(replay.game), replay) })
    return
  }
  const level = { bytes, name, others, settings: {} }
  if (!session) return playInItsGame(level)
  const isConfig = isConfigFile(session.game, bytes) && !/\.ldtkl$/i.test(name)
  return isConfig ? tuneFromFile(session, bytes, name) : playInOpenGame(session, level)
}

async function playInOpenGame(session: PageSession, file: LevelFile): Promise<void> {
  try {
    await playLevel({ ...file, game: session.game, settings: currentOptions(session).config })
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const candidates = await gamesOfLevel(await allGames(), file.bytes, file.name)
    const others = candidates.filter(({ game, problem }) => game.id !== session.game.id && !problem)
    const isOurs = candidates.some(({ game }) => game.id === session.game.id)
    if (isOurs || (others.length === 0 && !(error instanceof WrongGame))) throw error
    const whose = error instanceof WrongGame ? '' : ` It looks like a level of ${listingOf(others[0].game.id).title}.`
    const run = (): unknown => playInItsGame(file).catch(notifyError)
    notify(error.message + whose, { isProblem: true, action: { label: 'Open it there', run }, until: session.ended })
  }
}

async function playInItsGame(file: LevelFile): Promise<void> {
  const games = await allGames()
  const found = await gamesOfLevel(games, file.bytes, file.name)
  if (found.length === 0) return playInAnyGame(games, file)
  // Another tool's maze suits both mazes alike, and the notes offer the other one.
  const candidates = found.filter((one) => !one.isConverted || one === found.find(({ isConverted }) => isConverted))
  if (candidates.every(({ problem }) => problem)) throw nearestMiss(candidates[0])
  if (candidates.length === 1) return playLevel({ ...file, game: candidates[0].game })
  const options = candidates.map(({ game }) => ({
    ...optionFor(listingOf(game.id).title, { ...file, game }),
    explainsFailure: true,
  }))
  const question = 'Which game is this for? It does not say, and its symbols suit more than one.'
  const chosen = await pick({ title: `Opening ${file.name}`, sections: [{ question, options }] })
  if (chosen) await playLevel(chosen)
}

/** For a file that is like no game's levels. The game that reads furthest has the best words for what is wrong. */
async function playInAnyGame(games: readonly Game[], file: LevelFile): Promise<void> {
  const refusals: Required<Pick<Candidate, 'game' | 'problem'>>[] = []
  for (const game of games) {
    try {
      return await playLevel({ ...file, game })
    } catch (problem) {
      if (!(problem instanceof InputError)) throw problem
      refusals.push({ game, problem })
    }
  }
  const reach = (problem: InputError): number =>
    problem instanceof WrongGame ? 0 : (problem.place?.line ?? Number.MAX_SAFE_INTEGER)
  const best = refusals.reduce((one, next) => (reach(next.problem) > reach(one.problem) ? next : one))
  const isPlain =
    best.problem instanceof WrongGame || refusals.every(({ problem }) => problem.message === best.problem.message)
  throw isPlain ? best.problem : nearestMiss(best)
}

export function nearestMiss({ game, problem }: Candidate): InputError {
  return new InputError(`No game can open this. ${listingOf(game.id).title} came nearest: ${problem?.message}`)
}
