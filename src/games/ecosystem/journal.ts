import type { GameEvent } from 'myriad-arcade/engine'

export interface JournalPage {
  tick: number
  events: GameEvent[]
}

export const MAX_PAGES = 12

/** The events of the latest eventful turns, for the log. It is no part of the state, and no rule reads it. */
export class Journal {
  private pages: JournalPage[] = []

  /** Undo plays turns again, so a page replaces any from its own turn on. */
  record(tick: number, events: readonly GameEvent[]): void {
    const { pages } = this
    while (pages.length > 0 && pages[pages.length - 1].tick >= tick) pages.pop()
    if (events.length > 0) pages.push({ tick, events: events.slice() })
    // Twice as many as are shown, so that a few undos leave a full log.
    if (pages.length > 2 * MAX_PAGES) pages.shift()
  }

  /** Newest first. */
  upTo(tick: number): JournalPage[] {
    return this.pages
      .filter((page) => page.tick <= tick)
      .slice(-MAX_PAGES)
      .reverse()
  }
}
