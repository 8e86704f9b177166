import { Random } from 'myriad-arcade/engine'
import type { BreakoutConfig } from '../config.ts'
import { FIRST_RANKED, PERKS } from './perks.ts'
import { UNLOCKS } from './ranked-perks.ts'

export const OFFERS = 3

/** The perks to choose from. They have dice of their own, so one seed gives two players with one build the same offers. */
export function dealOffers(run: BreakoutConfig['run'], held: number[], seed: string): number[] {
  const kinds = [...PERKS.keys()].filter((kind) => kind >= FIRST_RANKED === run.ranked)
  new Random(seed).shuffle(kinds)
  const hasRoom = held.length < run.slots
  if (!run.ranked) return kinds.filter((kind) => hasRoom && !held.includes(kind)).slice(0, OFFERS)

  const firstLocked = UNLOCKS.findIndex(({ name }) => name === run.lockedFrom)
  const locked = firstLocked < 0 ? [] : UNLOCKS.slice(firstLocked)
  const causes = ['hit', 'return', ...held.map((kind) => PERKS[kind].gives)]
  const upgrades = kinds.filter((kind) => PERKS[kind].rank !== 1 && held.includes(kind - 1))
  const fresh = kinds.filter((kind) => {
    const { name, rank, needs = 'hit' } = PERKS[kind]
    const isTaken = [...locked, ...held.map((other) => PERKS[other])].some((other) => other.name === name)
    return hasRoom && rank === 1 && !isTaken && causes.includes(needs)
  })
  // One upgrade is always on offer, so that a player can keep a slot free for the perk that a build wants.
  return [...upgrades.slice(0, Math.max(1, OFFERS - fresh.length)), ...fresh].slice(0, OFFERS)
}
