import { useSignal } from '@preact/signals'
import { type JSX, render } from 'preact'
import { useEffect, useId, useMemo, useRef } from 'preact/hooks'
import { InputError } from '../../engine/errors.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { Dialog } from '../../view-kit/ui/dialog.tsx'
import { explain } from '../../view-kit/ui/notices.tsx'
import { type Ends, EndsChooser } from './ends.tsx'
import { Preview, type Sketch } from './preview.tsx'
import './picker.css'

export interface Option<Answer> {
  label: string
  answer: Answer
  /** It is the reading in play. */
  isCurrent?: boolean
  /** It stays on show even if it fails, since the reason is what the player needs. */
  explainsFailure?: boolean
  /** What would open. It throws the reason if nothing would, and the option is then not offered. */
  look(): Promise<Sketch | undefined>
}

export interface Section<Answer> {
  question: string
  options: Option<Answer>[]
  /** Present if any other answer may be typed. */
  typed?: { example: string; toOption(text: string): Option<Answer> }
}

interface Asked<Answer> {
  title: string
  notes?: readonly string[]
  sections: Section<Answer>[]
  ends?: Ends<Answer>
}

const MOST_OPTIONS = 60
const TYPING_PAUSE_MS = 250
const LONGEST_STALL_MS = 100
let callOff: (() => void) | undefined
/** A large map takes a while to convert, so previews are made one at a time, and the page is drawn in between. */
let previews: Promise<unknown> = Promise.resolve()
let drawnAt = 0

async function letPageDraw(): Promise<void> {
  if (performance.now() - drawnAt < LONGEST_STALL_MS) return
  await new Promise((resolve) => setTimeout(resolve))
  drawnAt = performance.now()
}

/** Shows each way to read a file as a picture. Resolves to the one chosen, or to nothing if the player cancels. */
export function pick<Answer>(asked: Asked<Answer>): Promise<Answer | undefined> {
  callOff?.()
  const holder = document.body.appendChild(document.createElement('div'))
  return new Promise((resolve) => {
    const close = (answer?: Answer): void => {
      callOff = undefined
      window.removeEventListener('hashchange', cancel)
      render(null, holder)
      holder.remove()
      resolve(answer)
    }
    const cancel = (): void => close()
    callOff = cancel
    window.addEventListener('hashchange', cancel)
    render(<Picker {...asked} close={close} />, holder)
  })
}

/** For when another file has come. */
export function closePicker(): void {
  callOff?.()
}

function Picker<Answer>({
  title,
  notes = [],
  sections,
  ends,
  close,
}: Asked<Answer> & { close(answer?: Answer): void }): JSX.Element {
  return (
    <Dialog title={title} onClose={() => close()}>
      {notes.length > 0 && (
        <ul class="import-notes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {ends && <EndsChooser {...ends} choose={close} />}
      {sections.map((section) => (
        <Choices key={section.question} {...section} choose={close} />
      ))}
      <div class="buttons">
        <Button label={notes.length > 0 ? 'Keep it as it is' : 'Cancel'} onPress={() => close()} />
      </div>
    </Dialog>
  )
}

function Choices<Answer>({
  question,
  options,
  typed,
  choose,
}: Section<Answer> & { choose(answer: Answer): void }): JSX.Element {
  const text = useSignal('')
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  const own = useMemo(() => (text.value ? typed?.toOption(text.value) : undefined), [text.value, typed])
  return (
    <fieldset class="readings">
      <legend>{question}</legend>
      <ul>
        {options.slice(0, MOST_OPTIONS).map((option) => (
          <Card key={option.label} option={option} choose={choose} />
        ))}
        {own && <Card key={`typed ${own.label}`} option={own} isTyped choose={choose} />}
      </ul>
      {typed && (
        <label>
          Or another
          <input
            placeholder={typed.example}
            maxLength={200}
            spellcheck={false}
            autocapitalize="off"
            onInput={({ currentTarget }) => {
              clearTimeout(timer.current)
              timer.current = setTimeout(() => {
                text.value = currentTarget.value.trim()
              }, TYPING_PAUSE_MS)
            }}
            onKeyDown={({ key, currentTarget }) => {
              if (key === 'Enter' && currentTarget.value.trim())
                choose(typed.toOption(currentTarget.value.trim()).answer)
            }}
          />
        </label>
      )}
    </fieldset>
  )
}

function Card<Answer>({
  option,
  isTyped,
  choose,
}: {
  option: Option<Answer>
  isTyped?: boolean
  choose(answer: Answer): void
}): JSX.Element | null {
  const seen = useSignal<{ sketch?: Sketch; problem?: string }>({})
  const captionId = useId()
  useEffect(() => {
    let isShown = true
    previews = previews.then(async () => {
      await letPageDraw()
      if (!isShown) return
      try {
        seen.value = { sketch: await option.look() }
      } catch (error) {
        seen.value = { problem: error instanceof InputError ? error.reason : explain(error) }
      }
    })
    return () => {
      isShown = false
    }
  }, [option, seen])

  const { sketch, problem } = seen.value
  if (problem && !isTyped && !option.explainsFailure) return null
  return (
    <li>
      <button
        type="button"
        aria-label={option.label}
        aria-current={option.isCurrent}
        aria-describedby={captionId}
        disabled={problem !== undefined}
        onClick={() => choose(option.answer)}
      >
        <strong>{option.label}</strong>
        {sketch && <Preview sketch={sketch} />}
        <span id={captionId} class={problem ? 'refused' : undefined}>
          {problem ?? (sketch && `${sketch.width}×${sketch.height}`)}
        </span>
      </button>
    </li>
  )
}
