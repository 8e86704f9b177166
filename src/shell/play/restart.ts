import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { currentOptions, isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { play } from '../navigation.ts'

const SEEDS = 1_000_000

export function drawSeed(): string {
  return String(1 + Math.floor(Math.random() * SEEDS))
}

/** Starts the same game again, with any of its options replaced. An undefined seed draws a new one. */
export function restart(
  session: PageSession,
  changes: SetupOptions = {},
  { skipIntro = true, onFailure = notifyError } = {},
): Promise<boolean> {
  const options = { ...currentOptions(session), ...changes }
  // Another level or preset is a game to play.
  const isStress =
    session.isStress && options.level === session.options.level && options.preset === session.options.preset
  return play({ game: session.game.id, options, skipIntro, returnTo: session.returnTo, isStress }, onFailure)
}

/** What follows a win, if anything does. */
export function nextOptions(session: PageSession): SetupOptions | undefined {
  const { game, view, latest } = session
  if (view.next) return view.next(session)
  const next = game.campaign ? undefined : levelAfter(session, latest.level.name)
  return next === undefined ? undefined : { level: next, seed: undefined }
}

/** The shipped level after this one, if this one is shipped. */
export function levelAfter(session: PageSession, name: string): string | undefined {
  const { levels } = session.game
  return isShipped(session) ? levels[levels.findIndex((level) => level.name === name) + 1]?.name : undefined
}
