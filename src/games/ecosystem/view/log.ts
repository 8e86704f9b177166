import { type GameEvent, MAX_EVENTS_PER_TICK } from 'myriad-arcade/engine'
import type { JournalPage } from '../journal.ts'
import type { Species } from '../species.ts'
import { HAPPENINGS, rowOf, sentenceOf } from './wording.ts'

interface LogLine {
  text: string
  subject: Species
  /** Absent when the turn had more events than are reported, so that a count would be too low. */
  times?: number
  /** The human was in it. */
  isOwn: boolean
}

const MAX_LINES = 8

/** A turn in words. The human's events lead, and then the graver. */
export function linesOf(
  { events }: JournalPage,
  species: readonly Species[],
): { lines: LogLine[]; isPartial: boolean } {
  const isWhole = events.length < MAX_EVENTS_PER_TICK
  const rank = ({ urgent, type }: GameEvent): number => (urgent ? -1 : HAPPENINGS.indexOf(type))
  const lines = new Map<string, LogLine>()
  for (const event of events.filter(({ type }) => type !== 'died').sort((one, other) => rank(one) - rank(other))) {
    const text = sentenceOf(event, species)
    const times = isWhole ? (lines.get(text)?.times ?? 0) + 1 : undefined
    lines.set(text, { text, times, subject: rowOf(species, event.subject), isOwn: event.urgent === true })
  }
  return { lines: [...lines.values()].slice(0, MAX_LINES), isPartial: !isWhole || lines.size > MAX_LINES }
}
