import { printable } from 'myriad-arcade/engine'
import type { AdventureUpdate } from './types.ts'
import { type Block, typeset } from './typeset.ts'

/** A line and its reply. */
export interface Entry {
  id: number
  /** The page's own words, such as that a saved game was opened. */
  note?: string
  line?: string
  blocks: Block[]
  mood?: 'refused' | 'solved'
  /** Its place in a replay. */
  step?: number
  characters: number
}

const LONGEST_ECHO = 300
/** What is kept for downloading, and how much of that the page shows. */
export const KEPT = { entries: 5000, characters: 4_000_000 }
export const SHOWN = { entries: 150, characters: 100_000 }

let entriesMade = 0

function entryOf({ frame, replay }: AdventureUpdate, reply: string, rest: Partial<Entry> = {}): Entry {
  return { id: entriesMade++, blocks: typeset(reply, frame), step: replay?.position, characters: reply.length, ...rest }
}

/** A saved game opens on the reply to some forgotten line, so the room is described in its place. */
export function openTranscript(update: AdventureUpdate): Entry[] {
  const { reply, status, frame } = update
  const title = frame.hud.title.toUpperCase()
  if (reply.startsWith(`${title}\n`)) return [entryOf(update, reply)]
  const story = status === 'playing' ? frame.hud.look : reply
  return [entryOf(update, `${title}\n\n${story}`, { note: 'You take up the story where you left it.' })]
}

/** The transcript after an update. A replay that goes back takes its later entries with it. */
export function extendTranscript(entries: Entry[], update: AdventureUpdate): Entry[] {
  const { line, reply, replay, outcome, events } = update
  const earlier = replay ? entries.filter(({ step = 0 }) => step <= replay.position) : entries
  const skipped = replay ? replay.position - (earlier.at(-1)?.step ?? 0) - 1 : 0
  if (line === undefined || skipped < 0) return earlier.length === entries.length ? entries : earlier
  const entry = entryOf(update, reply, {
    line: echo(line),
    note: skipped > 0 ? `Later, in the room called ${update.frame.hud.room.name}:` : undefined,
    mood: events.some(({ type }) => type === 'puzzle') ? 'solved' : outcome === 'none' ? 'refused' : undefined,
  })
  return newest([...earlier, entry], KEPT)
}

/** The transcript after a line that the page has answered itself. */
export function withAnswer(entries: Entry[], line: string, text: string, mood?: Entry['mood']): Entry[] {
  const blocks: Block[] = [{ kind: 'prose', text }]
  return newest([...entries, { id: entriesMade++, line: echo(line), blocks, mood, characters: text.length }], KEPT)
}

function echo(line: string): string {
  return printable(line.length > LONGEST_ECHO ? `${line.slice(0, LONGEST_ECHO)}...` : line)
}

/** As many of the last entries as fit the limits, and at least one. */
export function newest(entries: Entry[], limits: typeof KEPT): Entry[] {
  let characters = 0
  const last = entries.slice(-limits.entries)
  const tooMany = last.findLastIndex((entry) => {
    characters += entry.characters
    return characters > limits.characters
  })
  return last.slice(Math.min(tooMany + 1, last.length - 1))
}

export function transcriptText(entries: Entry[]): string {
  const texts = entries.map(({ note, line, blocks }) =>
    [note && `[${note}]`, line !== undefined && `>> ${line}`, blocks.map(({ text }) => text).join('\n')]
      .filter(Boolean)
      .join('\n'),
  )
  return `${texts.join('\n\n')}\n`
}
