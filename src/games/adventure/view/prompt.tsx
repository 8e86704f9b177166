import { useSignal } from '@preact/signals'
import { Button, download, Icon, isGameKey } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { complete } from './completion.ts'
import type { Conversation } from './conversation.ts'
import { transcriptText } from './transcript.ts'

const LINES_REMEMBERED = 200
const HISTORY_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 }

export function Prompt({ conversation }: { conversation: Conversation }): JSX.Element {
  const { session } = conversation
  const { frame, replay } = session.update.value
  const field = useRef<HTMLInputElement>(null)
  const text = useSignal('')
  /** A phone's keyboard would cover the opening, so it waits until the field is tapped. */
  const wantsKeyboard = useSignal(!matchMedia('(pointer: coarse)').matches)
  const history = useRef({ lines: [] as string[], at: 0, draft: '' }).current
  const completion = complete(text.value, frame.hud)
  const focus = (): unknown =>
    (field.current?.getRootNode() as Document | undefined)?.activeElement &&
    field.current?.focus({ preventScroll: true })

  useLayoutEffect(() => {
    // After the toolbar or a button that has gone, the next keys are for the story. On a phone there are none.
    if (document.activeElement === document.body && matchMedia('(pointer: fine)').matches) focus()
  }, [conversation.entries.value, session.isWatching.value])
  useLayoutEffect(() => {
    focus()
    const onKeyDown = (event: KeyboardEvent): void => {
      const isLetter = /^[\p{L}\p{N}]$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)
      if (isLetter && isGameKey(session, event)) focus()
    }
    session.inputTarget.addEventListener('keydown', onKeyDown, { signal: session.ended, capture: true })
  }, [])

  /** At once, because the next key may come before the page has been rendered. */
  function write(line: string): void {
    text.value = line
    if (field.current) field.current.value = line
  }

  function submit(event: Event): void {
    event.preventDefault()
    const line = field.current?.value ?? ''
    if (line.trim() && line !== history.lines.at(-1)) history.lines = [...history.lines, line].slice(-LINES_REMEMBERED)
    history.at = history.lines.length
    write('')
    void conversation.say(line)
  }

  function recall(step: number): void {
    if (history.at === history.lines.length) history.draft = text.value
    history.at = Math.max(0, Math.min(history.at + step, history.lines.length))
    write(history.lines[history.at] ?? history.draft)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return
    const finished = event.key === 'Tab' && complete(text.value, session.latest.frame.hud)
    if (finished) write(finished.line)
    else if (event.key in HISTORY_KEYS) recall(HISTORY_KEYS[event.key])
    else return
    event.preventDefault()
  }

  function raiseKeyboard(): void {
    // The tap then focuses the field anew, which is what brings the keyboard up.
    if (!wantsKeyboard.value) field.current?.blur()
    wantsKeyboard.value = true
  }

  return (
    <form class="prompt" onSubmit={submit}>
      <label>
        <span aria-hidden="true">{'>>'}</span>
        <input
          ref={field}
          type="text"
          aria-label="Command"
          placeholder={replay ? 'This is a replay' : 'What do you do?'}
          disabled={replay !== undefined}
          inputMode={wantsKeyboard.value ? 'text' : 'none'}
          enterKeyHint="send"
          autocomplete="off"
          autocapitalize="none"
          // Spelled so, it sets the attribute. The property of the same name would take "off" as true.
          autoCorrect="off"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value
          }}
          onKeyDown={onKeyDown}
          onPointerDown={raiseKeyboard}
        />
      </label>
      {completion && (
        <button type="button" class="chip" tabIndex={-1} onMouseDown={keepFocus} onClick={() => write(completion.line)}>
          {completion.word} <kbd>Tab</kbd>
        </button>
      )}
      <button
        type="submit"
        class="button icon-only"
        aria-label="Send"
        title="Send"
        disabled={replay !== undefined}
        onMouseDown={keepFocus}
      >
        <Icon name="right" />
      </button>
      <Button
        label="Download the transcript"
        icon="download"
        iconOnly
        onPress={() => download('transcript.txt', transcriptText(conversation.entries.value))}
      />
    </form>
  )
}

/** Leaves the caret in the prompt, and a phone's keyboard as it is. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault()
}
