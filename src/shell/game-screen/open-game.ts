import { isBlamed } from '../../engine/simulation/schedule.ts'
import { optionsOf, planGame, type SetupOptions } from '../../engine/simulation/setup.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { openHost, sizeOf } from '../../host/host.ts'
import type { Opening } from '../../host/runner.ts'
import { watchingRate } from '../../lab/load.ts'
import type { Arcade } from '../../view-kit/arcade.ts'
import { describeFault } from '../../view-kit/faults.ts'
import { currentOptions } from '../../view-kit/options.ts'
import { PageSession } from '../../view-kit/session.ts'
import { site } from '../../view-kit/site.ts'
import { ask } from '../../view-kit/ui/question.tsx'
import { listingOf, loadView } from '../catalog.ts'
import { today } from '../daily.ts'
import type { Launch, Opener, Screen } from '../navigation.ts'
import { play, screen } from '../navigation.ts'
import { readChallenge, readLink } from '../play/link.ts'
import { drawSeed, restart } from '../play/restart.ts'
import {
  findOwnSave,
  findResumableSave,
  namedSaves,
  offerGameOnScreen,
  offerStoredGame,
  restore,
  resumeLastGame,
} from '../play/restoring.ts'
import { keysOf, saveInBrowser } from '../play/saving.ts'
import { bestScores } from '../play/scoring.ts'
import { closeTool, levels, meters, openTools, share, toggleTool } from '../play/tools.ts'
import { writeRoute } from '../route.ts'
import { challengeLink } from '../sharing/links.ts'
import { readStoredSave, type StoredSave } from '../storage/saves.ts'
import { screenOf } from './game-screen.ts'

const MAX_ENTITIES_UNASKED = 250_000

const loadReplayLinks = (): Promise<typeof import('../sharing/replay-link.ts')> => import('../sharing/replay-link.ts')

export async function openLink(id: string, query: URLSearchParams, opener: Opener): Promise<Screen | undefined> {
  const game = await fetchGame(id)
  const hasMoves = query.has('rules') || query.has('moves')
  const recording = hasMoves ? (await loadReplayLinks()).readLinkedRecording(game, query) : undefined
  const options = readLink(game, query, history.state?.keptLevel)
  // A daily level with no seed is today's.
  if (options.level && options.level === listingOf(id).daily?.options.level) options.seed ??= today()
  const challenge = readChallenge(query)
  const setup = planGame(game, options)
  const { returnTo, isStress, ownSaves } = history.state ?? {}
  // A story has no opening card, and offers its stored game in words. A level that has been edited since is shown anew.
  const own = ownSaves && !recording && !listingOf(id).isTyped ? await findOwnSave(id, ownSaves) : undefined
  if (own && own.setupKey === keysOf(game, setup).setupKey) {
    // A save that will not open is offered below, and says why when it is chosen.
    const resumed = await openGame({ stored: own, challenge, isReloaded: true }, opener).catch(() => undefined)
    if (resumed || opener.signal.aborted) return resumed
  }
  const { entities = 0 } = (await sizeOf({ game: id, setup })) ?? {}
  const { featured } = listingOf(id)
  const promised = featured?.preset === options.preset ? (featured?.entities ?? 0) : 0
  if (entities > Math.max(MAX_ENTITIES_UNASKED, promised)) {
    const text = `This link asks for ${formatCount(entities)} entities. That takes a few seconds and a lot of memory, perhaps more than a phone has.`
    if (!(await ask({ title: 'Build a very large world?', text, choices: ['Build it'] }, opener.signal)))
      return undefined
  }
  const isFromMenu = writeRoute(id, Object.fromEntries(query)) === writeRoute(id, listingOf(id).menuOptions)
  const leftOpen = isFromMenu ? 'everything' : options.seed === undefined ? 'seed' : undefined
  return openGame(
    { game: id, options, recording, returnTo, isStress, challenge, asking: { ownSaves, leftOpen } },
    opener,
  )
}

export async function openGame(launch: Launch, opener: Opener): Promise<Screen> {
  const asked = 'game' in launch ? completed(launch.game, launch.options) : undefined
  // Phaser downloads while the world is built. If it fails, the same call below reports it.
  if ('game' in launch) loadView(launch.game).catch(() => {})
  const { opening, stored, viewState } = await openingOf(launch, asked)
  const host = await openHost({ ...opening, isUninspected: !site.hasWorkshop }, opener).catch(async (error) => {
    throw isBlamed(error) ? new Error(await describeFault(error), { cause: error }) : error
  })
  try {
    const fromBookmark = 'stored' in launch && launch.fromBookmark
    for (const line of [...(stored?.laterLines ?? []), ...(fromBookmark ? ['restore'] : [])])
      await host.call('send', line)
    const { game: id, setup, update, view: viewStateInFile } = await host.call('describe')
    const [game, view] = await Promise.all([fetchGame(id), loadView(id, update)])
    const options = asked ?? optionsOf(game, setup)
    const { embedding, returnTo = embedding ? '' : '#/', isStress = false, challenge } = launch
    const session = new PageSession({
      game,
      card: listingOf(id),
      view,
      host,
      setup,
      options,
      first: update,
      returnTo,
      embedding,
      isStress,
      isResumed: 'save' in opening,
      viewState: viewState ?? viewStateInFile,
      challenge: challenge ?? stored?.challenge,
      arcadeFor,
    })
    session.isIntroShown.value = asked !== undefined && !launch.skipIntro && !update.replay && !view.isBare
    if (update.replay || (update.pace !== undefined && !launch.skipIntro && !view.isBare)) session.isPaused.value = true
    if (isStress) runUnderStress(session)
    const offered = 'game' in launch && !launch.isNew ? await findResumableSave(session, launch.asking) : undefined
    if (offered) offerStoredGame(session, offered)
    if (stored && 'stored' in launch && launch.isReloaded && !view.isBare) offerGameOnScreen(session, stored)
    const recording = 'setup' in opening ? opening.recording : undefined
    const replayAddress =
      recording && (await loadReplayLinks()).writeReplayLink(game, currentOptions(session, setup.settings), recording)
    return screenOf(session, { stored, offered, isCopy: 'save' in launch || fromBookmark, replayAddress })
  } catch (error) {
    host.close()
    throw error
  }
}

/** Options with no seed ask for a new game, which is free to suit the screen. */
function completed(game: string, options: SetupOptions): SetupOptions {
  if (options.seed !== undefined) return options
  return { ...options, seed: drawSeed(), config: { ...listingOf(game).screenConfig?.(options), ...options.config } }
}

async function openingOf(
  launch: Launch,
  options: SetupOptions | undefined,
): Promise<{ opening: Opening; stored?: StoredSave; viewState?: Uint8Array }> {
  if ('replay' in launch) return { opening: launch.replay }
  if ('save' in launch) return { opening: { save: launch.save, file: launch.file } }
  if ('game' in launch) {
    const { game, recording, isStress } = launch
    return { opening: { game, setup: planGame(await fetchGame(game), options), recording, isStress } }
  }
  const { label, bytes, viewState } = await readStoredSave(launch.stored.id)
  return { opening: { save: bytes, file: 'The stored save' }, stored: label, viewState }
}

/** Sets a stress world going, turn-based or not, with the meters open until the player leaves it. */
function runUnderStress(session: PageSession): void {
  session.isIntroShown.value = false
  session.isPaused.value = false
  session.speed.value = watchingRate(session.game)
  // The first update comes once the scene has placed its camera, which would otherwise show one corner of the crowd.
  const framed = new AbortController()
  session.watch(() => {
    if (session.scene.canRoam) session.scene.camera.zoomBy(0)
    framed.abort()
  }, framed.signal)
  if (!openTools.value.includes(meters)) toggleTool(meters)
  session.ended.addEventListener('abort', () => screen.value?.session?.isStress || closeTool(meters))
}

/** What the whole arcade does for a game's view. */
function arcadeFor(session: PageSession): Arcade {
  const { game, returnTo, embedding } = session
  return {
    restart: (changes, how) => restart(session, changes, how),
    open: (options, { skipIntro = true } = {}) => play({ game: game.id, options, skipIntro, returnTo, embedding }),
    resume: () => resumeLastGame(session),
    save: (name) => saveInBrowser(session, name),
    restore: (name) => restore(session, name),
    saveNames: async () => [...new Set((await namedSaves(session)).flatMap(({ name }) => name ?? []))],
    bestScores: (level) => bestScores(session, level),
    isNewBest: () => session.result.value?.isNewBest ?? false,
    challengeLink: () => challengeLink(session),
    showLevels: () => toggleTool(levels),
    share: () => toggleTool(share),
  }
}
