import { h } from 'preact'
import type { Recording, Replay } from '../../engine/replay-file.ts'
import { type GameOptions, planGame } from '../../engine/setup.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { loadGame } from '../../games/registry.ts'
import { openHost, sizeOf } from '../../host/host.ts'
import type { Opening } from '../../host/runner.ts'
import { playMusic } from '../audio/music.ts'
import { listingOf, loadView } from '../catalog.ts'
import type { Opener, Screen } from '../navigation.ts'
import { readStoredSave, type StoredSave } from '../storage/saves.ts'
import { throttle } from '../throttle.ts'
import { ask } from '../ui/question.tsx'
import { keepAutosaving } from './autosave.ts'
import { GamePage } from './game-page.tsx'
import { optionsOf, readLink, readLinkedRecording, writeLink, writeReplayLink } from './link.ts'
import { watchOtherTabs } from './other-tabs.ts'
import { currentOptions, drawSeed } from './restart.ts'
import { keepScore } from './scoring.ts'
import { Session } from './session.ts'
import { runUnderStress } from './stress.ts'

export type Launch = (
  | { game: string; options: GameOptions; recording?: Recording }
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
/** Some browsers refuse a page that rewrites its address more than about three times a second. */
const ADDRESS_PAUSE_MS = 400

export async function openLink(id: string, query: URLSearchParams, opener: Opener): Promise<Screen | undefined> {
  const game = await loadGame(id)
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
    const [game, view] = await Promise.all([loadGame(id), loadView(id)])
    const options = asked ?? optionsOf(game, setup)
    const { returnTo = '#/', isStress = false } = launch
    const session = new Session({
      game,
      card: listingOf(id),
      view,
      host,
      setup,
      options,
      first: update,
      returnTo,
      isStress,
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

async function openingOf(launch: Launch, options: GameOptions | undefined): Promise<Opening> {
  if ('replay' in launch) return launch.replay
  if ('game' in launch) {
    const { game, recording, isStress } = launch
    return { game, setup: planGame(await loadGame(game), options), recording, isStress }
  }
  if ('stored' in launch) return { save: await readStoredSave(launch.stored.id), file: 'The stored save' }
  return { save: launch.save, file: launch.file }
}

/** Starts all that a player's game gets and a stress world does not. Returns what makes the last save. */
function servePlayer(session: Session, resumed: StoredSave | undefined): () => Promise<void> {
  const { music } = session.view.soundtrack
  // Trials of a level in the editor are many and short, and would crowd out the saves of real games.
  const saveOnLeaving = session.returnTo === '#/' ? keepAutosaving(session, resumed) : async (): Promise<void> => {}
  keepScore(session)
  watchOtherTabs(session)
  if (music) playMusic(music, session.ended)
  return saveOnLeaving
}

function screenOf(session: Session, resumed: StoredSave | undefined, recording: Recording | undefined): Screen {
  const { game, card, host, returnTo, isStress } = session
  const saveOnLeaving = isStress ? async (): Promise<void> => {} : servePlayer(session, resumed)

  function writeAddress(how: 'replaceState' | 'pushState'): void {
    const watched = session.isWatching.value ? recording : undefined
    const options = currentOptions(session, watched && session.setup.settings)
    const { hash, keptLevel } = writeLink(game, options)
    history[how]({ keptLevel, returnTo, isStress }, '', (watched && writeReplayLink(game, options, watched)) ?? hash)
  }
  const rewriteAddress = throttle(() => session.ended.aborted || writeAddress('replaceState'), ADDRESS_PAUSE_MS)
  const addressed = ({ replay, settings }: Session['latest']): string => (replay ? '' : JSON.stringify(settings))
  let written = addressed(session.latest)
  session.watch((update) => {
    if (addressed(update) !== written) void rewriteAddress()
    written = addressed(update)
  })

  return {
    title: card.title,
    session,
    element: h(GamePage, { session, key: session }),
    writeAddress,
    close(): void {
      session.end()
      void saveOnLeaving().finally(() => host.close())
    },
  }
}
