import { effect, useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { formatCount } from '../../../engine/text/wording.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import type { Editor } from '../editor.ts'
import { sharedEnds } from '../model/history.ts'
import { spanOfLine } from '../model/parts.ts'

/** Laying out a longer text takes a frame or more, so it waits until the drawing rests. */
const LONGEST_AT_ONCE = 20_000
const QUIET_MS = 800
/** A longer text stalls the page for seconds. */
const LONGEST_UNASKED = 1_200_000

export function TextPane({ editor }: { editor: Editor }): JSX.Element {
  const isWanted = useSignal(false)
  const isHeldBack = useComputed(() => !isWanted.value && editor.draft.text.value.length > LONGEST_UNASKED).value
  return (
    <section class="editor-text" aria-label="Text">
      {isHeldBack ? (
        <>
          <p class="muted">This text is over {formatCount(LONGEST_UNASKED)} characters. Showing it slows the editor.</p>
          <Button
            label="Show it anyway"
            onPress={() => {
              isWanted.value = true
            }}
          />
        </>
      ) : (
        <TextField editor={editor} />
      )}
    </section>
  )
}

function TextField({ editor: { draft, brush, sought } }: { editor: Editor }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null)
  /** The version of the draft that the field holds. */
  const shown = useRef('')

  function catchUp(): void {
    const area = field.current as HTMLTextAreaElement
    const text = draft.text.peek()
    if (text === shown.current) return
    const { scrollTop, scrollLeft } = area
    const caret = shown.current ? text.length - sharedEnds(shown.current, text).tail : 0
    shown.current = area.value = text
    if (document.activeElement === area) area.setSelectionRange(caret, caret)
    area.scrollTo(scrollLeft, scrollTop)
  }

  function select(line: number, column: number, takesFocus: boolean): void {
    const area = field.current as HTMLTextAreaElement
    catchUp()
    const { start, end } = spanOfLine(area.value, line)
    if (takesFocus) area.focus()
    area.setSelectionRange(start + column - 1, takesFocus ? end : start + column)
    area.scrollTop = (line - 0.5) * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2
  }

  useLayoutEffect(() => {
    catchUp()
    const stopFollowing = effect(() => {
      // Keys must never land in an older text, so a field with the focus does not wait.
      if (draft.text.value.length <= LONGEST_AT_ONCE || document.activeElement === field.current) return catchUp()
      if (brush.stroke.value) return
      const timer = setTimeout(catchUp, QUIET_MS)
      return () => clearTimeout(timer)
    })
    const stopSeeking = sought.subscribe((place) => {
      if (!place?.line) return
      select(place.line, place.column ?? 1, !place.cell)
      sought.value = { cell: place.cell }
    })
    return () => {
      stopFollowing()
      stopSeeking()
    }
  }, [draft])

  return (
    <textarea
      ref={field}
      aria-label="Level text"
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      onFocus={catchUp}
      onInput={({ currentTarget: { value, selectionStart } }) => {
        shown.current = value
        draft.type(value, selectionStart)
      }}
    />
  )
}
