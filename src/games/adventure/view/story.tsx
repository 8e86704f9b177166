import { Button } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import type { Conversation } from './conversation.ts'
import { type Entry, newest, SHOWN } from './transcript.ts'
import type { Block } from './typeset.ts'

type Props = { conversation: Conversation }

const TAGS = { title: 'h2', room: 'h2', map: 'pre', exits: 'p', usage: 'p', gap: 'p', prose: 'p' } as const

export function Story({ conversation }: Props): JSX.Element {
  const entries = conversation.entries.value
  const shown = newest(entries, SHOWN)
  const scroller = useRef<HTMLElement>(null)

  /** To the end, but never past the start of the last reply, which is where reading goes on. */
  function showLatest(): void {
    const latest = scroller.current?.querySelector<HTMLElement>('.entry:last-child')
    scroller.current?.scrollTo({ top: latest?.previousElementSibling ? latest.offsetTop : 0 })
  }
  useLayoutEffect(showLatest, [entries])
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showLatest)
    observer.observe(scroller.current as HTMLElement)
    return () => observer.disconnect()
  }, [])

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={scroller} class="story" aria-label="Story" tabIndex={0}>
      <Offer conversation={conversation} />
      {shown.length < entries.length && <p class="note">Download the transcript to read further back.</p>}
      <div role="log" aria-live="polite" aria-label="Transcript">
        {shown.map((entry) => (
          <Exchange key={entry.id} entry={entry} />
        ))}
      </div>
    </section>
  )
}

function Exchange({ entry }: { entry: Entry }): JSX.Element {
  const { note, line, blocks, mood = '' } = entry
  return useMemo(
    () => (
      <div class={`entry ${mood}`}>
        {note && <p class="note">{note}</p>}
        {line !== undefined && <p class="said">{`>> ${line}`}</p>}
        <div class="reply">{blocks.map(setBlock)}</div>
      </div>
    ),
    [entry],
  )
}

function setBlock({ kind, text }: Block, at: number, blocks: Block[]): JSX.Element {
  const Tag = TAGS[kind]
  // A wide map scrolls, so the keyboard must reach it.
  return (
    <Tag class={kind} tabIndex={kind === 'map' ? 0 : undefined}>
      {at < blocks.length - 1 ? `${text}\n` : text}
    </Tag>
  )
}

function Offer({ conversation }: Props): JSX.Element | null {
  const { session } = conversation
  const offer = session.offer.value
  if (!offer) return null
  return (
    <div class="offer">
      <p>
        You have a game under way. <span class="muted">{offer.summary}</span>
      </p>
      <Button label="Continue" icon="play" primary onPress={() => offer.resume()} />
      <Button label="Start over" onPress={() => session.startOver()} />
    </div>
  )
}
