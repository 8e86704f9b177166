import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import type { PageSession } from '../../view-kit/session.ts'
import { site } from '../../view-kit/site.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { Dialog } from '../../view-kit/ui/dialog.tsx'
import { type Action, actionsOf } from '../play/actions.ts'
import { keyName } from '../play/keyboard.ts'
import './toolbar.css'

export function Toolbar({ session }: { session: PageSession }): JSX.Element {
  const { update, card } = session
  const levelTitle = useComputed(() => update.value.level.title)
  // A history that was trimmed leaves Undo enabled, so that pressing it can say why it stops.
  const canUndo = useComputed(() => update.value.undo.canUndo || update.value.undo.trimmed).value
  const canRedo = useComputed(() => update.value.undo.canRedo).value
  const isWorkshopOpen = useSignal(false)
  const actions = actionsOf(session, { canUndo, canRedo })
  const isInBar = ({ button }: Action): boolean => !session.view.isBare && (button === 'bar' || button === 'wide')
  const more = site.hasWorkshop ? 'Workshop' : 'More'
  const setWorkshop = (isOpen: boolean): void => {
    isWorkshopOpen.value = isOpen
  }

  return (
    <header class="toolbar">
      {session.canLeave && (
        <Button
          label={session.returnTo === '#/' ? 'Back to the menu' : 'Back'}
          icon="back"
          iconOnly
          onPress={() => session.leave()}
        />
      )}
      <h1>
        {card.title} <small>{levelTitle}</small>
      </h1>
      {actions.filter(isInBar).map((action) => (
        <ActionButton key={action.keys[0]} session={session} action={action} />
      ))}
      <Button label={more} icon="more" hint={more} class="workshop-button" onPress={() => setWorkshop(true)} />
      {isWorkshopOpen.value && (
        <Dialog title={more} onClose={() => setWorkshop(false)}>
          <div class="action-grid">
            {actions
              .filter((action) => action.button === 'wide' || (action.button !== 'camera' && !isInBar(action)))
              .map((action) => (
                <ActionButton key={action.label} session={session} action={action} before={() => setWorkshop(false)} />
              ))}
          </div>
        </Dialog>
      )}
    </header>
  )
}

export function ActionButton({
  session,
  action,
  before,
}: {
  session: PageSession
  action: Action
  before?(): void
}): JSX.Element {
  const { label, icon, disabled, pressed, button, keys, run } = action
  const { controls } = session.view
  const key = session.card.isTyped
    ? undefined
    : keys.find((own) => !controls.some((control) => control.keys.includes(own)))
  const hint = key ? `${label} (${keyName(key)})` : label
  const press = (): void => {
    before?.()
    run()
  }
  return (
    <Button
      {...{ label, icon, disabled, pressed, hint }}
      iconOnly={button === 'camera'}
      class={button}
      onPress={press}
    />
  )
}
