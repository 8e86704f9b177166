import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { Conversation } from './conversation.ts'
import { Ending } from './ending.tsx'
import { Prompt } from './prompt.tsx'
import { Shortcuts } from './shortcuts.tsx'
import { Story } from './story.tsx'
import type { AdventureSession } from './types.ts'
import './panel.css'

type Props = { session: AdventureSession }

export function Panel({ session }: Props): JSX.Element {
  const conversation = useMemo(() => new Conversation(session), [session])
  const isOver = useComputed(() => session.update.value.status !== 'playing' && !session.isWatching.value).value
  return (
    <>
      <Story conversation={conversation} />
      <Prompt conversation={conversation} />
      {isOver ? <Ending conversation={conversation} /> : <Shortcuts conversation={conversation} />}
    </>
  )
}

/** Names the player's room over the map, which may be too small to name any. */
export function Whereabouts({ session }: Props): JSX.Element {
  return <p class="whereabouts">{session.update.value.frame.hud.room.name}</p>
}
