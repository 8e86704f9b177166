import type { Recording, Replay } from '../../engine/persistence/replay-file.ts'
import { planGame, type SetupOptions } from '../../engine/simulation/setup.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { openHost, sizeOf } from '../../host/host.ts'
import type { Opening } from '../../host/runner.ts'
import { PageSession } from '../../view-kit/session.ts'
import { ask } from '../../view-kit/ui/question.tsx'
import { listingOf, loadView } from '../catalog.ts'
import type { Opener, Screen } from '../navigation.ts'
import { readStoredSave, type StoredSave } from '../storage/saves.ts'
import { screenOf } from './game-screen.ts'
import { optionsOf, readLink, readLinkedRecording } from './link.ts'
import { drawSeed } from './restart.ts'
import { arcadeFor } from './services.ts'
import { runUnderStress } from './stress.ts'

export type Launch = (
  | { game: string; options: SetupOptions; recording?: Recording }
  | { replay: Replay }
  | { save: Uint8Array; file: string }
  | { stored: StoredSave }
) & {
  /** Go straight into play, as a restart does. */
  skipIntro?: boolean
  /** The address that leaving goes to, if not the menu. */
  returnTo?: string
  /** Run it as a stress world, with its figures on show. */
  isStress?: boolean
}

const MAX_ENTITIES_UNASKED = 250_000

export async function openLink(id: string, query: URLSearchParams, opener: Opener): Promise<Screen | undefined> {
  const game = await fetchGame(id)
  const recording = readLinkedRecording(game, query)
  const options = readLink(game, query, history.state?.keptLevel)
  const { entities = 0 } = (await sizeOf({ game: id, setup: planGame(game, options) })) ?? {}
  if (entities > MAX_ENTITIES_UNASKED) {
    const text = `This link asks for ${formatCount(entities)} entities. That takes a few seconds and a lot of memory, perhaps more than a phone has.`
    if (!(await ask({ title: 'Build a very large world?', text, choices: ['Build it'] }, opener.signal)))
      return undefined
  }
  const { returnTo, isStress } = history.state ?? {}
  return openGame({ game: id, options, recording, returnTo, isStress }, opener)
}

export async function openGame(launch: Launch, opener: Opener): Promise<Screen> {
  const asked = 'game' in launch ? { ...launch.options, seed: launch.options.seed ?? drawSeed() } : undefined
  // Phaser downloads while the world is built. If it fails, the same call below reports it.
  if ('game' in launch) loadView(launch.game).catch(() => {})
  const opening = await openingOf(launch, asked)
  const host = await openHost(opening, opener)
  try {
    const { game: id, setup, update } = await host.call('describe')
    const [game, view] = await Promise.all([fetchGame(id), loadView(id)])
    const options = asked ?? optionsOf(game, setup)
    const { returnTo = '#/', isStress = false } = launch
    const session = new PageSession({
      game,
      card: listingOf(id),
      view,
      host,
      setup,
      options,
      first: update,
      returnTo,
      isStress,
      arcadeFor,
    })
    session.isIntroShown.value = asked !== undefined && !launch.skipIntro && !update.replay
    if (update.replay || (update.pace !== undefined && !launch.skipIntro)) session.isPaused.value = true
    if (isStress) runUnderStress(session)
    return screenOf(
      session,
      'stored' in launch ? launch.stored : undefined,
      'setup' in opening ? opening.recording : undefined,
    )
  } catch (error) {
    host.close()
    throw error
  }
}

async function openingOf(launch: Launch, options: SetupOptions | undefined): Promise<Opening> {
  if ('replay' in launch) return launch.replay
  if ('game' in launch) {
    const { game, recording, isStress } = launch
    return { game, setup: planGame(await fetchGame(game), options), recording, isStress }
  }
  if ('stored' in launch) return { save: await readStoredSave(launch.stored.id), file: 'The stored save' }
  return { save: launch.save, file: launch.file }
}
