import { csvLine } from '../engine/text/csv.ts'
import type { Measurement } from './measure.ts'

/** Ticks a second. */
export const TARGET_RATE = 60
export const BUDGET_MS = 1000 / TARGET_RATE
export const MIN_COUNT = 1000
/** The search ends when the smallest world that fell short is within this share of the largest that held. */
export const PRECISION = 0.05

/** One size that was tried: what its ticks cost, or why it could not be measured. */
export type Trial = { count: number; measurement?: Measurement; failure?: string }

/** Either may be absent: nothing has held yet, or nothing has fallen short. */
interface Bounds {
  largestHeld?: Trial
  smallestMissed?: Trial
}

export function holds({ measurement }: Trial): boolean {
  return measurement !== undefined && measurement.msPerTick <= BUDGET_MS
}

export function bySize(trials: readonly Trial[]): Trial[] {
  return trials.toSorted((one, other) => one.count - other.count)
}

export function boundsOf(trials: readonly Trial[]): Bounds {
  const sorted = bySize(trials)
  return { largestHeld: sorted.findLast(holds), smallestMissed: sorted.find((trial) => !holds(trial)) }
}

/** The size to try after these, or nothing once the limit is known. It climbs by 1, 2, 5, and then halves the gap. */
export function nextCount(trials: readonly Trial[], maxCount: number): number | undefined {
  const { largestHeld, smallestMissed } = boundsOf(trials)
  if (!largestHeld) return smallestMissed ? undefined : Math.min(MIN_COUNT, maxCount)
  const held = largestHeld.count
  if (!smallestMissed) {
    return held < maxCount ? Math.min(maxCount, held * (String(held).startsWith('2') ? 2.5 : 2)) : undefined
  }
  if (smallestMissed.count <= held * (1 + PRECISION)) return undefined
  return Number(Math.sqrt(held * smallestMissed.count).toPrecision(3))
}

interface LimitSearch {
  maxCount: number
  /** If it rejects, the world counts as too large for this device, and the search goes on below it. */
  measure(count: number): Promise<Measurement>
  onTrial(trials: Trial[]): void
  signal: { readonly aborted: boolean }
}

/** Goes on from `trials` until the limit is known or the signal aborts. */
export async function searchForLimit(
  trials: readonly Trial[],
  { maxCount, measure, onTrial, signal }: LimitSearch,
): Promise<void> {
  const tried = [...trials]
  for (let count = nextCount(tried, maxCount); count && !signal.aborted; count = nextCount(tried, maxCount)) {
    const outcome = await measure(count).then(
      (measurement) => ({ measurement }),
      (error: Error) => ({ failure: error.message }),
    )
    if (signal.aborted) return
    tried.push({ count, ...outcome })
    onTrial([...tried])
  }
}

export function trialsCsv(trials: readonly Trial[]): string {
  const rows = bySize(trials).map((trial) => {
    const { entities, msPerTick, nsPerEntity } = trial.measurement ?? {}
    return [trial.count, entities, msPerTick, nsPerEntity, holds(trial), trial.failure]
  })
  return [['count', 'entities', 'msPerTick', 'nsPerEntity', 'holds', 'failure'], ...rows].map(csvLine).join('')
}
