import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'

interface Asked {
  title: string
  text: string
  choices: readonly string[]
}

const asked = signal<(Asked & { answer(choice?: string): void }) | undefined>()

/** Resolves to the choice made, or to nothing if the player cancels or `abort` fires. */
export function ask(question: Asked, abort?: AbortSignal): Promise<string | undefined> {
  asked.value?.answer()
  return new Promise((resolve) => {
    const answer = (choice?: string): void => {
      if (asked.value?.answer === answer) asked.value = undefined
      resolve(choice)
    }
    abort?.addEventListener('abort', () => answer())
    asked.value = { ...question, answer }
  })
}

export function Question(): JSX.Element | null {
  if (!asked.value) return null
  const { title, text, choices, answer } = asked.value
  return (
    <Dialog title={title} onClose={() => answer()}>
      <p>{text}</p>
      <div class="buttons">
        {choices.map((choice) => (
          <Button key={choice} label={choice} primary={choices.length === 1} onPress={() => answer(choice)} />
        ))}
        <Button label="Cancel" onPress={() => answer()} />
      </div>
    </Dialog>
  )
}
