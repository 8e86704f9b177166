import type { JSX } from 'preact'
import { valueIn } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { site } from '../../view-kit/site.ts'
import { Sprite } from '../../view-kit/ui/sprite.tsx'
import { actionsOf } from '../play/actions.ts'
import { ControlList, KeyList, labelOfKey } from '../play/control-list.tsx'
import './dialogs.css'

export function Help({ session }: { session: PageSession }): JSX.Element {
  const { view, card, scene, latest } = session
  const legend = valueIn(latest, view.legend)
  const taken = view.controls.flatMap(({ keys }) => keys.map(labelOfKey))
  const shared = actionsOf(session).map(({ label, keys }) => ({
    label,
    keys: keys.filter((key) => !taken.includes(key)),
  }))
  if (scene.canRoam) shared.push({ label: 'Look around', keys: ['Shift+Arrows'] })
  return (
    <>
      {latest.level.plot && <p class="plot">{latest.level.plot}</p>}
      <p>{valueIn(latest, view.goal)}</p>
      <h3>Controls</h3>
      <ControlList session={session} />
      {legend.length > 0 && <h3>What is what</h3>}
      <ul class="legend">
        {legend.map(({ sprite, label, help, tint }) => (
          <li key={label}>
            <Sprite card={card} name={sprite} tint={tint} />
            <span>
              <strong>{label}</strong> {help}
            </span>
          </li>
        ))}
      </ul>
      {!card.isTyped && (
        <>
          <h3>{site.isArcade ? 'In every game' : 'More keys'}</h3>
          <KeyList rows={shared.filter(({ keys }) => keys.length > 0)} />
        </>
      )}
      {scene.canRoam && (
        <p class="muted">Scroll or pinch to zoom. Drag with the mouse or two fingers to look around.</p>
      )}
    </>
  )
}
