// Which perks this player has yet to earn. The menu imports this, so it must not lead to the engine.
import { preference } from 'myriad-arcade/ui'
import { UNLOCKS } from '../run/ranked-perks.ts'

export type Unlock = (typeof UNLOCKS)[number]

export const LOCKS = 'run.lockedFrom'
export const stored = ({ name }: Unlock): ReturnType<typeof preference> =>
  preference(`breakout.unlocked.${name}`, false)

export function nextUnlock(): Unlock | undefined {
  return UNLOCKS.find((unlock) => !stored(unlock).isOn)
}

/** The config that keeps from a run the perks that this player has yet to earn. */
export function ownLocks(): Record<string, string> {
  const next = nextUnlock()
  return next ? { [LOCKS]: next.name } : {}
}
