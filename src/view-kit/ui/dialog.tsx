import { type ReadonlySignal, signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from './button.tsx'
import { isTyping } from './focus.ts'
import { Notices } from './notices.tsx'

/** While any dialog is open, games hold their clocks and ignore keys. */
export const openDialogs = signal(0)

/** Whether a key press is for the game, and not for a form field, a dialog or the question of quitting. */
export function isGameKey(session: { isAskingToQuit: ReadonlySignal<boolean> }, event: KeyboardEvent): boolean {
  return !(isTyping(event) || openDialogs.value > 0 || session.isAskingToQuit.value)
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string
  onClose(): void
  children: ComponentChildren
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  // A drag that selects text and ends outside the dialog also counts as a click on its backdrop.
  const pressed = useRef<EventTarget | null>(null)
  const titleId = useId()
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement
    element.showModal()
    openDialogs.value++
    return () => {
      // Closing it, rather than just removing it, hands the focus back.
      element.close()
      openDialogs.value--
    }
  }, [])

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={({ target }) => {
        pressed.current = target
      }}
      onClick={({ target }) => target === dialog.current && target === pressed.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button label="Close" icon="close" iconOnly onPress={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {/* The rest of the page is inert and dimmed, so notices move in here. */}
      <Notices />
    </dialog>
  )
}
