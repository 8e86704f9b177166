import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { Button } from './button.tsx'
import { copyLink } from './clipboard.ts'

interface CopyButtonProps {
  label: string
  /** The name of the field that then shows the text. */
  name: string
  text(): string | undefined
  /** What to say if there is no text. */
  excuse?: string
}

/** Copies some text, and shows it in the button's place. */
export function CopyButton({ label, name, text, excuse = '' }: CopyButtonProps): JSX.Element {
  const shown = useSignal<string | undefined>()
  const outcome = useSignal('')
  const field = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (!shown.value) return
    void copyLink(shown.value, field.current).then((words) => {
      outcome.value = words
    })
  }, [shown.value])
  function show(): void {
    shown.value = text()
    if (!shown.value) outcome.value = excuse
  }
  return (
    <>
      {shown.value ? (
        <input
          ref={field}
          aria-label={name}
          readOnly
          value={shown.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      ) : (
        <Button label={label} icon="share" onPress={show} />
      )}
      <small aria-live="polite">{outcome}</small>
    </>
  )
}
