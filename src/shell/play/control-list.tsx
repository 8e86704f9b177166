import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { isTouch } from '../../view-kit/device.ts'
import { valueIn } from '../../view-kit/game-view.ts'
import { characterAt } from '../../view-kit/keys.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { availableControls } from './controls.ts'
import { keyName } from './keyboard.ts'

type Layout = ReadonlyMap<string, string>

const MAX_BRIEF_GESTURES = 3

/** The letter at each place on this keyboard, in the browsers that tell. */
const layout = signal<Layout | undefined>()
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } }
keyboard?.getLayoutMap().then(
  (found) => {
    layout.value = found
  },
  () => {},
)

/** A place is shown as the character that this keyboard has there. */
export function labelOfKey(key: string): string {
  return layout.value?.get(key) ?? characterAt(key) ?? key
}

export function KeyList({ rows }: { rows: { label: string; keys: string[] }[] }): JSX.Element {
  return (
    <dl class="key-list">
      {rows.map(({ label, keys }) => (
        <div key={label}>
          <dt>
            {keys.map((key) => (
              <Key key={key} name={key} />
            ))}
          </dt>
          <dd>{label}</dd>
        </div>
      ))}
    </dl>
  )
}

function Key({ name }: { name: string }): JSX.Element {
  if (!/^Arrow[A-Z]/.test(name)) return <kbd>{keyName(name)}</kbd>
  return (
    <kbd>
      <Icon name={keyName(name).toLowerCase()} />
      <span class="visually-hidden">{keyName(name)}</span>
    </kbd>
  )
}

/** A game's keys and gestures. The brief form names only those of the device in use, and few alternatives. */
export function ControlList({ session, brief = false }: { session: PageSession; brief?: boolean }): JSX.Element {
  const rows = availableControls(session, session.latest)
    .filter(({ button }) => !(brief && (isTouch.value || button === 'none')))
    .map(({ label, keys }) => ({
      label,
      keys: (brief ? keys.filter((key) => !/^Gamepad|Stick$/.test(key)).slice(0, 2) : keys).map(labelOfKey),
    }))
    .filter(({ keys }) => keys.length > 0)
  const inUse = isTouch.value ? 'touch' : 'mouse'
  const all = valueIn(session.latest, session.view.gestures)
  const gestures = brief ? all.filter(([, , device = inUse]) => device === inUse).slice(0, MAX_BRIEF_GESTURES) : all
  return (
    <div class={brief ? 'control-list brief' : 'control-list'}>
      {rows.length > 0 && <KeyList rows={rows} />}
      <dl class="gesture-list">
        {gestures.map(([gesture, effect]) => (
          <div key={gesture}>
            <dt>{gesture}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}
