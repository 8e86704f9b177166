import { type GameEvent, MAX_EVENTS_PER_TICK } from '../../../engine/simulation/events.ts'
import type { Update } from '../../../host/update.ts'
import type { SpeciesId } from '../species.ts'
import { HAPPENINGS, sentenceOf } from './wording.ts'

export interface LogLine {
  text: string
  subject: SpeciesId
  times: number
  /** The human was in it. */
  isOwn: boolean
}

export interface LogPage {
  tick: number
  lines: LogLine[]
  /** More happened than the lines tell. */
  isPartial: boolean
}

export const MAX_PAGES = 12
const MAX_LINES = 10

/** The events of the latest turns. They are put into words only when read, since a fast run outpaces any reader. */
export class Chronicle {
  private turns: { tick: number; events: GameEvent[] }[] = []
  private now = 0

  record({ tick, outcome, events }: Pick<Update, 'tick' | 'outcome' | 'events'>): void {
    // Turns that were undone are kept for a redo, until another turn takes their place.
    if (outcome === 'turn') this.turns = this.turns.filter((turn) => turn.tick <= this.now)
    this.now = tick
    for (const event of events) {
      if (event.type === 'died') continue
      if (this.turns.at(-1)?.tick !== event.tick) this.turns.push({ tick: event.tick, events: [] })
      this.turns.at(-1)?.events.push(event)
    }
    this.turns = this.turns.slice(-MAX_PAGES)
  }

  /** The newest turn first. In each, the human's events lead, and then the graver. */
  pages(): LogPage[] {
    return this.turns
      .filter(({ tick }) => tick <= this.now)
      .reverse()
      .map(({ tick, events }) => {
        const lines = linesOf(events)
        const isPartial = lines.length > MAX_LINES || events.length >= MAX_EVENTS_PER_TICK
        return { tick, lines: lines.slice(0, MAX_LINES), isPartial }
      })
  }
}

function linesOf(events: readonly GameEvent[]): LogLine[] {
  const rank = ({ urgent, type }: GameEvent): number => (urgent ? -1 : HAPPENINGS.indexOf(type))
  const lines = new Map<string, LogLine>()
  for (const event of events.toSorted((one, other) => rank(one) - rank(other))) {
    const text = sentenceOf(event)
    const times = (lines.get(text)?.times ?? 0) + 1
    lines.set(text, { text, times, subject: event.subject as SpeciesId, isOwn: event.urgent === true })
  }
  return [...lines.values()]
}
