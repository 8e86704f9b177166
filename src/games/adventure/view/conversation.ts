import { type Signal, signal } from '@preact/signals'
import type { EarlierGame } from '../../../view-kit/arcade.ts'
import { requestIn } from '../commands.ts'
import { splitWords } from '../parser/words.ts'
import { type Entry, extendTranscript, openTranscript } from './transcript.ts'
import type { AdventureSession } from './types.ts'

/** What the player and the story have said to each other, from wherever the lines came. */
export class Conversation {
  readonly entries: Signal<Entry[]>
  /** A game to continue instead, until this one is under way. */
  readonly offer = signal<EarlierGame | undefined>()
  /** Where `restore` looks until something is saved in this game. */
  private earlier?: Promise<EarlierGame[]>

  constructor(readonly session: AdventureSession) {
    const { latest, isIntroShown } = session
    const isNew = isIntroShown.peek()
    this.entries = signal(openTranscript(latest))
    if (latest.tick === 0 && !latest.replay) this.earlier = session.arcade.earlierGames()
    void this.earlier?.then(([last]) => {
      if (isNew && session.latest.tick === 0) this.offer.value = last
    })
    session.watch((update) => {
      this.entries.value = extendTranscript(this.entries.value, update)
      if (update.outcome === 'turn') this.offer.value = undefined
      if (update.outcome !== 'none' && requestIn(splitWords(update.line ?? '')) === 'save') this.earlier = undefined
    })
  }

  async acceptOffer(): Promise<void> {
    await this.offer.value?.resume()
  }

  async say(line: string): Promise<void> {
    const { session, earlier } = this
    // As in a terminal, quitting a game that is over leaves it.
    if (session.latest.status !== 'playing' && /^(q|quit|exit|leave)$/i.test(line.trim())) return session.leave()
    if (this.offer.value && /^continue$/i.test(line.trim())) return this.acceptOffer()
    const mayBeEarlier = earlier && requestIn(splitWords(line)) === 'restore'
    if (!(mayBeEarlier && (await session.arcade.restoreEarlierGame()))) session.send(line)
  }
}
