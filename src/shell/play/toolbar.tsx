import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { Dialog } from '../../view-kit/ui/dialog.tsx'
import { type Action, actionsOf } from './actions.ts'
import { keyName } from './keyboard.ts'
import './toolbar.css'

export function Toolbar({ session }: { session: PageSession }): JSX.Element {
  const { update, card } = session
  const levelTitle = useComputed(() => update.value.level.title)
  // A history that was trimmed leaves Undo enabled, so that pressing it can say why it stops.
  const canUndo = useComputed(() => update.value.undo.canUndo || update.value.undo.trimmed).value
  const canRedo = useComputed(() => update.value.undo.canRedo).value
  const isMoreOpen = useSignal(false)
  const actions = actionsOf(session, { canUndo, canRedo })
  const setMore = (isOpen: boolean): void => {
    isMoreOpen.value = isOpen
  }

  return (
    <header class="toolbar">
      <Button
        label={session.returnTo === '#/' ? 'Back to the menu' : 'Back'}
        icon="back"
        iconOnly
        onPress={() => session.leave()}
      />
      <h1>
        {card.title} <small>{levelTitle}</small>
      </h1>
      {actions
        .filter(({ button }) => button === 'bar' || button === 'wide')
        .map((action) => (
          <ActionButton key={action.keys[0]} session={session} action={action} />
        ))}
      <Button label="More" icon="more" iconOnly onPress={() => setMore(true)} />
      {isMoreOpen.value && (
        <Dialog title={card.title} onClose={() => setMore(false)}>
          <div class="action-grid">
            {actions
              .filter(({ button }) => button === 'wide' || button === 'more')
              .map(({ label, icon, disabled, pressed, run }) => (
                <Button
                  key={label}
                  {...{ label, icon, disabled, pressed }}
                  onPress={() => {
                    setMore(false)
                    run()
                  }}
                />
              ))}
          </div>
        </Dialog>
      )}
    </header>
  )
}

export function ActionButton({ session, action }: { session: PageSession; action: Action }): JSX.Element {
  const { label, icon, disabled, pressed, button, keys, run } = action
  const { controls } = session.view
  const key = session.card.isTyped
    ? undefined
    : keys.find((own) => !controls.some((control) => control.keys.includes(own)))
  const hint = key ? `${label} (${keyName(key)})` : label
  return <Button {...{ label, icon, disabled, pressed, hint }} iconOnly class={button} onPress={run} />
}
