import { formatCount } from '../../engine/text/wording.ts'
import { boundsOf, nextCount, TARGET_RATE, type Trial } from '../../lab/limit.ts'
import { formatFigure } from './figures.ts'

const RATE = `${TARGET_RATE} ticks a second`

/** What a search found, whether or not it ran to its end. */
export function verdictOf(trials: readonly Trial[], maxCount: number): { headline: string; detail: string } {
  const { largestHeld, smallestMissed } = boundsOf(trials)
  const miss = smallestMissed ? describeMiss(smallestMissed) : ''
  if (!largestHeld?.measurement) {
    const headline = smallestMissed?.measurement ? `Even the smallest world misses ${RATE}` : 'Nothing was measured'
    return { headline, detail: miss }
  }
  const { entities, msPerTick } = largestHeld.measurement
  const [count, cost] = [formatCount(entities), `${formatFigure(msPerTick)} ms a tick`]
  if (nextCount(trials, maxCount) !== undefined) {
    return { headline: `At least ${count} entities`, detail: `The search stopped before its end. ${miss}`.trim() }
  }
  const detail = smallestMissed
    ? `That is the largest world that held ${RATE} on this device, at ${cost}. ${miss}`
    : `Even the largest world that this game allows holds ${RATE} on this device, at ${cost}.`
  return { headline: `${count} entities`, detail }
}

function describeMiss({ count, measurement, failure = '' }: Trial): string {
  if (!measurement) return `A world of ${formatCount(count)} failed: ${failure.replace(/\.?$/, '.')}`
  return `A world of ${formatCount(measurement.entities)} took ${formatFigure(measurement.msPerTick)} ms.`
}
