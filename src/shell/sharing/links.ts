import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { writeLink } from '../play/link.ts'
import { currentLevel } from '../play/restart.ts'

// Each gives nothing if the link would be too long.

/** Starts the level in play, with this seed and these settings. */
export function levelLink(session: PageSession): string | undefined {
  return startLink(session, { ...currentOptions(session), ...currentLevel(session) })
}

/** Starts the game in which the last score was made, and names that score. */
export function challengeLink(session: PageSession): string | undefined {
  const level = session.view.score?.perLevel ? currentLevel(session) : {}
  return startLink(session, { ...currentOptions(session), ...level }, session.result.value?.score)
}

function startLink({ game }: PageSession, options: SetupOptions, challenge?: number): string | undefined {
  const { hash, keptLevel } = writeLink(game, options, challenge)
  return keptLevel ? undefined : whole(hash)
}

export function whole(hash: string | undefined): string | undefined {
  return hash && new URL(hash, location.href).href
}
