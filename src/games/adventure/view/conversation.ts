import { type Signal, signal } from '@preact/signals'
import { quote } from 'myriad-arcade/engine'
import { requestIn } from '../commands.ts'
import type { AdventureHud } from '../paint.ts'
import { withoutNoise } from '../parser/sentence.ts'
import { VERB_PHRASES } from '../parser/verbs.ts'
import { splitWords } from '../parser/words.ts'
import { type Entry, extendTranscript, openTranscript, withAnswer } from './transcript.ts'
import type { AdventureSession } from './types.ts'

/** A line that the page answers itself, because it is about stored games. */
type PageLine = { action: 'save' | 'restore'; name?: string } | { action: 'restart' | 'quit' }

export function readPageLine(line: string, { ownVerbs }: Pick<AdventureHud, 'ownVerbs'>): PageLine | undefined {
  const words = splitWords(line)
  const request = requestIn(words)
  if (request) return request === 'undo' || request === 'redo' ? undefined : { action: request }
  if (VERB_PHRASES.get(withoutNoise(words.filter((word) => word !== 'then')).join(' ')) === 'quit')
    return { action: 'quit' }
  const [, verb, name] = /^(save|restore|load)\s+(?:(?:game\s+)?as\s+)?(\S.*)$/i.exec(line.trim()) ?? []
  // In some stories, "save the cat" is a move.
  if (!verb || ownVerbs.includes(verb.toLowerCase()) || /\bthen\b/i.test(name)) return undefined
  return { action: verb.toLowerCase() === 'save' ? 'save' : 'restore', name: name.replace(/^"(.*)"$/, '$1') }
}

const MAX_NAMES_LISTED = 12

/** What the player and the story have said to each other, from wherever the lines came. */
export class Conversation {
  readonly entries: Signal<Entry[]>
  private isAskingToQuit = false

  constructor(readonly session: AdventureSession) {
    this.entries = signal(openTranscript(session.latest))
    session.watch((update) => {
      this.entries.value = extendTranscript(this.entries.value, update)
    })
  }

  async say(line: string): Promise<void> {
    const { session, isAskingToQuit } = this
    const { status, frame } = session.latest
    const is = (pattern: RegExp): boolean => pattern.test(line.trim())
    const offer = session.offer.value
    const request = readPageLine(line, frame.hud)
    this.isAskingToQuit = false
    if (isAskingToQuit && (is(/^y(es)?\W*$/i) || request?.action === 'quit')) return session.send('quit')
    if (isAskingToQuit && is(/^no?\W*$/i)) return this.answer(line, 'The story goes on.')
    if (offer && is(/^continue$/i)) return void (await offer.resume())
    // As in a terminal, quitting a game that is over leaves it.
    if (status !== 'playing' && is(/^(exit|leave)$/i)) return session.leave()
    switch (request?.action) {
      case 'save':
        return this.save(line, request.name)
      case 'restore':
        return this.restore(line, request.name)
      case 'restart':
        if (!offer) return void (await session.arcade.restart())
        session.startOver()
        return this.answer(line, 'This is a new game. The other is kept under Saves.')
      case 'quit':
        if (offer || status !== 'playing') return session.leave()
        this.isAskingToQuit = true
        return this.answer(line, 'Give up this game? Type "yes" or "no".')
      default:
        return session.send(line)
    }
  }

  private async save(line: string, wanted?: string): Promise<void> {
    const { session } = this
    if (session.offer.value) return this.answer(line, 'Type "continue" or "start over" first.', 'refused')
    if (session.latest.status !== 'playing') return this.answer(line, 'A game that is over cannot be saved.', 'refused')
    const name = await session.arcade.save(wanted)
    if (name === undefined) return this.answer(line, 'The game was not saved.', 'refused')
    this.answer(line, `Saved as "${name}". Type "restore${wanted ? ` ${name}` : ''}" to come back to this moment.`)
  }

  private async restore(line: string, name?: string): Promise<void> {
    const { session } = this
    if (await session.arcade.restore(name)) return
    // A save file may have brought a mark of its own.
    if (name === undefined)
      return session.offer.value
        ? this.answer(line, 'There is nothing to restore.', 'refused')
        : session.send('restore')
    const names = await session.arcade.saveNames()
    if (names.some((known) => known.toLowerCase() === name.toLowerCase())) {
      return this.answer(line, `The save ${quote(name)} did not open.`, 'refused')
    }
    const listed = names.slice(0, MAX_NAMES_LISTED).map(quote).join(', ')
    this.answer(line, `There is no save called ${quote(name)}.${listed && ` You have ${listed}.`}`, 'refused')
  }

  private answer(line: string, reply: string, mood?: Entry['mood']): void {
    this.entries.value = withAnswer(this.entries.value, line, reply, mood)
  }
}
