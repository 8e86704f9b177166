import { h } from 'preact'
import type { Recording } from '../../engine/persistence/replay-file.ts'
import { playMusic } from '../../view-kit/audio/music.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { throttle } from '../../view-kit/throttle.ts'
import { type Screen, screen } from '../navigation.ts'
import type { StoredSave } from '../storage/saves.ts'
import { keepAutosaving } from './autosave.ts'
import { GamePage } from './game-page.tsx'
import { writeLink, writeReplayLink } from './link.ts'
import { watchOtherTabs } from './other-tabs.ts'
import { keepScore } from './scoring.ts'
import { openTools } from './tools.ts'

/** Some browsers refuse a page that rewrites its address more than about three times a second. */
const ADDRESS_PAUSE_MS = 400

/** A session as a page of the arcade, with its address and all that goes on around the game. */
export function screenOf(
  session: PageSession,
  resumed: StoredSave | undefined,
  recording: Recording | undefined,
): Screen {
  const { card, host, isStress } = session
  const saveOnLeaving = isStress ? async (): Promise<void> => {} : servePlayer(session, resumed)
  return {
    title: card.title,
    session,
    element: h(GamePage, { session, key: session }),
    writeAddress: keepAddress(session, recording),
    close(): void {
      session.end()
      if (!screen.value?.session) openTools.value = []
      void saveOnLeaving().finally(() => host.close())
    },
  }
}

/** Starts all that a player's game gets and a stress world does not. Returns what makes the last save. */
function servePlayer(session: PageSession, resumed: StoredSave | undefined): () => Promise<void> {
  const { music } = session.view.soundtrack
  // Trials of a level in the editor are many and short, and would crowd out the saves of real games.
  const saveOnLeaving = session.returnTo === '#/' ? keepAutosaving(session, resumed) : async (): Promise<void> => {}
  keepScore(session)
  watchOtherTabs(session)
  if (music) playMusic(music, session.ended)
  return saveOnLeaving
}

/** Rewrites the address when the config changes or a replay is taken over. Returns what writes it. */
function keepAddress(session: PageSession, recording: Recording | undefined): Screen['writeAddress'] {
  const { game, returnTo, isStress } = session
  function writeAddress(how: 'replaceState' | 'pushState'): void {
    const watched = session.isWatching.value ? recording : undefined
    const options = currentOptions(session, watched && session.setup.settings)
    const { hash, keptLevel } = writeLink(game, options)
    history[how]({ keptLevel, returnTo, isStress }, '', (watched && writeReplayLink(game, options, watched)) ?? hash)
  }
  const rewriteAddress = throttle(() => session.ended.aborted || writeAddress('replaceState'), ADDRESS_PAUSE_MS)
  const addressed = ({ replay, settings }: PageSession['latest']): string => (replay ? '' : JSON.stringify(settings))
  let written = addressed(session.latest)
  session.watch((update) => {
    if (addressed(update) !== written) void rewriteAddress()
    written = addressed(update)
  })
  return writeAddress
}
