import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { InputError } from '../../engine/errors.ts'
import { Button } from './button.tsx'

interface Notice {
  text: string
  /** A problem stays until it is dismissed. */
  isProblem?: boolean
  /** So does a notice with something to do, unless it `isBrief`. */
  action?: { label: string; run(): void }
  isBrief?: boolean
  /** Takes the notice away when its cause has gone. */
  until?: AbortSignal
}

const MAX_NOTICES = 3
const SHORTEST_MS = 3000
const TO_ACT_MS = 8000
const MS_PER_CHARACTER = 60

const notices = signal<Notice[]>([])

export function notify(text: string, options: Omit<Notice, 'text'> = {}): void {
  const notice = { text, ...options }
  notices.value = [...notices.value.filter((other) => other.text !== text), notice].slice(-MAX_NOTICES)
  notice.until?.addEventListener('abort', () => dismiss(notice))
  if (notice.isBrief ?? !(notice.isProblem || notice.action))
    setTimeout(() => dismiss(notice), (notice.action ? TO_ACT_MS : SHORTEST_MS) + MS_PER_CHARACTER * text.length)
}

export function notifyError(error: unknown): void {
  notify(explain(error), { isProblem: true })
}

/** Words for an error. One that is not bad input is a fault of ours, and goes to the console too. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message
  console.error(error)
  return `Something went wrong: ${error instanceof Error ? error.message : error}`
}

/** For when the player has moved on to another screen or file. A lasting offer to do something stays. */
export function clearNotices({ keepBriefOffers = false } = {}): void {
  notices.value = notices.value.filter(({ action, isBrief }) => action && (keepBriefOffers || !isBrief))
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice)
}

/** They take room of their own, so that they never cover a control or the board. */
export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={notice.isProblem ? 'notice problem' : 'notice'}
          role={notice.isProblem ? 'alert' : undefined}
        >
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              label={notice.action.label}
              onPress={() => {
                dismiss(notice)
                notice.action?.run()
              }}
            />
          )}
          <Button label="Dismiss" icon="close" iconOnly onPress={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  )
}
