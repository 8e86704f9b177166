import { signal } from '@preact/signals'
import { currentOptions } from 'myriad-arcade/ui'
import { LOCKS, nextUnlock, ownLocks, stored, type Unlock } from './locks.ts'
import type { BreakoutSession } from './types.ts'

/** The perk that has just been earned, and the seed of its run. The next run clears it. */
export const earned = signal<{ unlock: Unlock; seed: string } | undefined>()

/** What this run can earn: the first perk that it lacks, if that is the player's next. So a run earns one at most. */
export function unlockAtStake({ latest: { config, replay }, whyNoRecord }: BreakoutSession): Unlock | undefined {
  const next = nextUnlock()
  const isOwnPlay = whyNoRecord.value === undefined && !config.autopilot && !replay
  return isOwnPlay && config.run.ranked && config.run.lockedFrom === next?.name ? next : undefined
}

/** Stores the perk at stake once its wall is cleared. */
export function earnUnlock(session: BreakoutSession): void {
  const { run } = session.latest.frame.hud
  const unlock = run?.tally && unlockAtStake(session)
  if (!unlock || run.wall < unlock.wall) return
  stored(unlock).toggle()
  earned.value = { unlock, seed: session.setup.seed }
}

/**
 * Play again draws a new seed but keeps the config, and with it the lock that has just been lifted.
 * A link or a save keeps its own locks: the first has an opening card, and the second is under way.
 */
export function liftOldLock(session: BreakoutSession): void {
  const { latest, setup, isIntroShown } = session
  const last = earned.peek()
  if (!last || last.seed === setup.seed) return
  earned.value = undefined
  const isPlayedAgain = !isIntroShown.peek() && latest.tick === 0 && !latest.replay
  if (!isPlayedAgain || latest.config.run.lockedFrom !== last.unlock.name) return
  const { [LOCKS]: _, ...config } = currentOptions(session).config
  session.arcade.restart({ config: { ...config, ...ownLocks() } })
}
