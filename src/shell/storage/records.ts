import { storedValue } from '../../view-kit/storage/stored-value.ts'

export interface GameRecords {
  /** The names of the shipped levels that have been won. */
  cleared: string[]
  /** The level to go on from. */
  reached?: string
  /** The best scores of each table, best first. */
  best: Record<string, number[]>
}

const SCORES_KEPT = 5
const NONE: GameRecords = { cleared: [], best: {} }

const stored = storedValue<Record<string, GameRecords>>({
  name: 'records',
  version: 1,
  empty: {},
  isValid: (games) =>
    Object.values(games).every(
      ({ cleared, best }) =>
        Array.isArray(cleared) && Object.values(best).every((scores) => scores.every(Number.isFinite)),
    ),
})

export function recordsOf(game: string): GameRecords {
  return stored.current.value[game] ?? NONE
}

export function recordCleared(game: string, level: string, next: string | undefined): void {
  change(game, (records) => ({ ...records, cleared: [...new Set([...records.cleared, level])], reached: next }))
}

/** Returns whether the score beats every earlier one. */
export function recordScore(game: string, table: string, score: number, better: 'lower' | 'higher'): boolean {
  const order = (one: number, other: number): number => (better === 'lower' ? one - other : other - one)
  let isBest = false
  change(game, (records) => {
    const earlier = records.best[table] ?? []
    isBest = earlier.every((other) => order(score, other) < 0)
    return { ...records, best: { ...records.best, [table]: [...earlier, score].sort(order).slice(0, SCORES_KEPT) } }
  })
  return isBest
}

function change(game: string, edit: (records: GameRecords) => GameRecords): void {
  stored.change((games) => ({ ...games, [game]: edit(games[game] ?? NONE) }))
}
