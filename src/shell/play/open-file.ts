import type { Settings } from '../../engine/config/settings.ts'
import { ChoiceNeeded, describeProblem, InputError } from '../../engine/errors.ts'
import { checkReplay, isReplayFile, readReplayFile } from '../../engine/persistence/replay-file.ts'
import { isSaveFile } from '../../engine/persistence/save-file.ts'
import { Campaign } from '../../engine/simulation/campaign.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { planGame } from '../../engine/simulation/setup.ts'
import { type OpenedLevel, openLevelFile, WrongGame } from '../../formats/open.ts'
import { fetchGame } from '../../host/games.ts'
import { readFile } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { catalog } from '../catalog.ts'
import { play, screen } from '../navigation.ts'
import { isConfigFile } from '../tuning/config-sniffing.ts'
import { tuneFromFile } from '../tuning/tune.ts'

/** Looking for a way through a longer level would stall the page. */
const MAX_CHECKED_TEXT = 1_000_000

/** Plays a save, a replay or a level of the open game, or tunes it with a config. On the menu, a level goes to the first game that can read it. */
export async function openFile(file: File): Promise<void> {
  const bytes = await readFile(file)
  if (isSaveFile(bytes)) {
    await play({ save: bytes, file: file.name })
    return
  }
  if (isReplayFile(bytes)) {
    const replay = readReplayFile(bytes, file.name)
    await play({ replay: checkReplay(await fetchGame(replay.game), replay) })
    return
  }
  const session = screen.value?.session
  if (session && isConfigFile(session.game, bytes)) return tuneFromFile(session, bytes, file.name)
  if (!session) return playInAnyGame(bytes, file.name)
  try {
    await playLevel(session.game, bytes, file.name)
  } catch (error) {
    if (!(error instanceof WrongGame)) throw error
    const run = (): unknown => playInAnyGame(bytes, file.name).catch(notifyError)
    notify(error.message, { isProblem: true, action: { label: 'Open it there', run } })
  }
}

async function playInAnyGame(bytes: Uint8Array, name: string): Promise<void> {
  const refusals: { title: string; error: InputError }[] = []
  for (const { id, title } of catalog()) {
    try {
      return await playLevel(await fetchGame(id), bytes, name)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      if (!(error instanceof WrongGame)) refusals.push({ title, error })
    }
  }
  // The game that read furthest is most likely the one that was meant.
  const reach = ({ place }: InputError): number => place?.line ?? Number.MAX_SAFE_INTEGER
  const { title, error } = refusals.reduce((best, next) => (reach(next.error) > reach(best.error) ? next : best))
  if (refusals.every((other) => other.error.message === error.message)) throw error
  throw new InputError(`No game can open this. ${title} came nearest: ${error.message}`)
}

/** Reads a level in any format, asking the player if it is ambiguous. Resolves to nothing if they cancel. */
export async function importLevel(
  game: Game,
  bytes: Uint8Array,
  name: string,
  settings: Settings = {},
): Promise<OpenedLevel | undefined> {
  try {
    return await openLevelFile(game, bytes, name, settings)
  } catch (error) {
    if (!(error instanceof ChoiceNeeded)) throw error
    const choice = await ask({ title: `Opening ${name}`, text: error.question, choices: error.choices })
    return choice === undefined ? undefined : importLevel(game, bytes, name, { ...settings, [error.key]: choice })
  }
}

async function playLevel(game: Game, bytes: Uint8Array, name: string): Promise<void> {
  const opened = await importLevel(game, bytes, name)
  if (!opened) return
  const options = { level: opened.source }
  const campaign = new Campaign(game, planGame(game, options))
  const level = campaign.levelAt(1)
  const warnings =
    level && opened.source.text.length <= MAX_CHECKED_TEXT ? game.checkLevel(level, campaign.configAt(1, {})) : []
  if (!(await play({ game: game.id, options }))) return
  if (opened.notes.length > 0) notify(opened.notes.join(' '))
  for (const { reason, place } of warnings) notify(describeProblem(reason, place), { isProblem: true })
}
