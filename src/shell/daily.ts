// Days, streaks and the line to share. A day is a UTC date such as 2027-01-31, and is the seed of that day's games.
import type { DailyGame, Listing } from '../view-kit/game-view.ts'
import { catalog } from './catalog.ts'
import { type DailyResult, recordsOf } from './storage/records.ts'

const DAY_MS = 86_400_000

export type DailyListing = Listing & { daily: DailyGame }

export function dailyListings(): DailyListing[] {
  return catalog().filter((listing): listing is DailyListing => listing.daily !== undefined)
}

export function today(): string {
  return dayAt(Date.now())
}

export function daysBefore(day: string, count: number): string {
  return dayAt(Date.parse(day) - count * DAY_MS)
}

export function isDay(seed: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(seed) && !Number.isNaN(Date.parse(seed)) && daysBefore(seed, 0) === seed
}

/** Such as "Sunday 31 January". */
export function nameOfDay(day: string, length: 'long' | 'short' = 'long'): string {
  const format = { weekday: length, day: 'numeric', month: length, timeZone: 'UTC' } as const
  return new Date(day).toLocaleDateString('en-GB', format).replace(',', '')
}

export function resultOf(game: string, day: string): DailyResult | undefined {
  return recordsOf(game).days?.[day]
}

export function describeResult({ words, hasUndone }: DailyResult): string {
  return hasUndone ? `${words}, with undo` : words
}

/** Whether one of a day's games was finished on that day. */
export function countsForStreak(day: string): boolean {
  return dailyListings().some(({ id }) => resultOf(id, day)?.isOnTime)
}

/** The days in a row that count, up to this one. A streak is not broken until the day is over. */
export function streakOn(day: string): number {
  const skipped = countsForStreak(day) ? 0 : 1
  let streak = 0
  while (countsForStreak(daysBefore(day, skipped + streak))) streak++
  return streak
}

/** A day's results in one line, which gives no solution away. Undefined if there are none. */
export function shareLine(day: string): string | undefined {
  const results = dailyListings().flatMap(({ id, daily }) => {
    const result = resultOf(id, day)
    return result ? `${daily.title}: ${describeResult(result)}` : []
  })
  if (results.length === 0) return undefined
  const streak = countsForStreak(day) ? streakOn(day) : 0
  return [`Myriad Arcade ${day}`, ...results, ...(streak > 1 ? [`${streak}-day streak`] : [])].join(' · ')
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length)
}
