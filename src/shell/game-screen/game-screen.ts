import { h } from 'preact'
import { playMusic } from '../../view-kit/audio/music.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { throttle } from '../../view-kit/throttle.ts'
import { notify } from '../../view-kit/ui/notices.tsx'
import { play, type Screen, screen } from '../navigation.ts'
import { Autosave } from '../play/autosave.ts'
import { writeLink } from '../play/link.ts'
import { keepScore } from '../play/scoring.ts'
import { openTools } from '../play/tools.ts'
import { awaitBeforeContinuing } from '../storage/progress.ts'
import type { StoredSave } from '../storage/saves.ts'
import { GamePage } from './game-page.tsx'

/** Some browsers refuse a page that rewrites its address more than about three times a second. */
const ADDRESS_PAUSE_MS = 400

/** What a session goes on from, if it is not a new game. */
export interface Origin {
  stored?: StoredSave
  /** It starts from a save that is not its own to replace, and so is stored at once, as a game in progress. */
  isCopy?: boolean
  offered?: StoredSave
  /** The address of the replay that it shows, if that fits in one. */
  replayAddress?: string
}

/** A session as a page of the arcade, with its address and all that goes on around the game. */
export function screenOf(session: PageSession, origin: Origin): Screen {
  const { card, host, isStress, embedding } = session
  const autosave = isStress || embedding ? undefined : startPlayerServices(session, origin)
  // A save on offer stops being this tab's once it is turned down: it may be another tab's game.
  const ownSaves = (): unknown[] => [autosave?.id, origin.stored?.id, session.offer.peek() && origin.offered?.id]
  return {
    title: card.title,
    session,
    element: h(GamePage, { session, key: session }),
    writeAddress: embedding ? undefined : keepAddress(session, origin.replayAddress, ownSaves),
    close(): void {
      session.end()
      if (!screen.value?.session) openTools.value = []
      const lastSave = Promise.resolve(autosave?.finish()).finally(() => host.close())
      awaitBeforeContinuing(lastSave)
      void lastSave.then((stored) => stored && screen.value?.session?.game === session.game && offerWayBack(stored))
    },
  }
}

/** Starts all that a player's game gets and a stress world does not. */
function startPlayerServices(session: PageSession, { stored, isCopy = false }: Origin): Autosave | undefined {
  const { music } = session.view
  keepScore(session)
  watchOtherTabs(session)
  if (music) playMusic(music, session.ended)
  // Trials of a level in the editor are many and short, and would bury the saves of real games.
  if (session.returnTo !== '#/') return undefined
  return new Autosave(session, stored?.kind === 'auto' && !isCopy ? stored : undefined, isCopy)
}

function offerWayBack(stored: StoredSave): void {
  const action = { label: 'Go back', run: () => void play({ stored }) }
  notify('Your last game is kept under Saves.', { action, isBrief: true })
}

/** Rewrites the address when the config changes or a replay is taken over. Returns what writes it. */
function keepAddress(
  session: PageSession,
  replayAddress: string | undefined,
  ownSaves: () => unknown[],
): Screen['writeAddress'] {
  const { game, returnTo, isStress } = session
  function writeAddress(how: 'replaceState' | 'pushState'): void {
    const watched = session.isWatching.value
    const options = currentOptions(session, watched ? session.setup.settings : undefined)
    const { hash, keptLevel } = writeLink(game, options, session.challenge)
    history[how]({ keptLevel, returnTo, isStress, ownSaves: ownSaves() }, '', (watched && replayAddress) || hash)
  }
  const rewriteAddress = throttle(() => session.ended.aborted || writeAddress('replaceState'), ADDRESS_PAUSE_MS)
  const addressed = ({ replay, settings }: PageSession['latest']): string => (replay ? '' : JSON.stringify(settings))
  let written = addressed(session.latest)
  session.watch((update) => {
    if (addressed(update) !== written) void rewriteAddress()
    written = addressed(update)
  })
  if (session.offer.peek()) session.offer.subscribe((offer) => offer || rewriteAddress())
  return writeAddress
}

const THIS_TAB = Math.random()
const toldOf = new Set<string>()

/** Says, once, if the same game is open in another tab. Nothing needs locking: each tab has its own autosave. */
function watchOtherTabs({ game, card, ended }: PageSession): void {
  const channel = new BroadcastChannel(`myriad/${game.id}`)
  channel.onmessage = ({ data }: MessageEvent<{ tab: number; isReply: boolean }>): void => {
    if (data.tab === THIS_TAB) return
    if (!data.isReply) channel.postMessage({ tab: THIS_TAB, isReply: true })
    if (!toldOf.has(game.id))
      notify(`${card.title} is open in another tab too. Each tab keeps its own autosave, under Saves.`)
    toldOf.add(game.id)
  }
  channel.postMessage({ tab: THIS_TAB, isReply: false })
  ended.addEventListener('abort', () => channel.close())
}
