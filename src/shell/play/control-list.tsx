import type { JSX } from 'preact'
import type { PageSession } from '../../view-kit/session.ts'
import { availableControls, keyName } from './keyboard.ts'

export function KeyList({ rows }: { rows: { label: string; keys: string[] }[] }): JSX.Element {
  return (
    <dl class="key-list">
      {rows.map(({ label, keys }) => (
        <div key={label}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{keyName(key)}</kbd>
            ))}
          </dt>
          <dd>{label}</dd>
        </div>
      ))}
    </dl>
  )
}

/** A game's keys and gestures. The brief form leaves out the keys on a touch screen, and the alternatives. */
export function ControlList({ session, brief = false }: { session: PageSession; brief?: boolean }): JSX.Element {
  const controls = availableControls(session, session.latest).filter(
    ({ keys, button }) => keys.length > 0 && !(brief && button === 'none'),
  )
  return (
    <div class={brief ? 'control-list brief' : 'control-list'}>
      {controls.length > 0 && (
        <KeyList rows={controls.map(({ label, keys }) => ({ label, keys: keys.slice(0, brief ? 2 : undefined) }))} />
      )}
      <dl class="gesture-list">
        {session.view.gestures.slice(0, brief ? 3 : undefined).map(([gesture, effect]) => (
          <div key={gesture}>
            <dt>{gesture}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}
