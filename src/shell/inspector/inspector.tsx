import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useMemo, useRef } from 'preact/hooks'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { attachToBoard } from './board-picker.ts'
import { EntityList } from './entity-list.tsx'
import { FollowedEntity } from './followed-entity.tsx'
import { InspectorModel } from './model.ts'
import { Systems } from './systems.tsx'
import './inspector.css'

const TABS = ['Entities', 'Systems'] as const

/** The drawer that shows any game's entities and systems, from what its world says of itself. */
export function Inspector({ session }: { session: PageSession }): JSX.Element {
  const model = useMemo(() => new InspectorModel(session), [session])
  const element = useRef<HTMLDivElement>(null)
  const tab = useSignal<(typeof TABS)[number]>('Entities')
  useEffect(() => {
    const closed = new AbortController()
    const board = element.current?.closest('.game')?.querySelector<HTMLElement>('.board')
    model.start(closed.signal)
    if (board) attachToBoard(model, board, closed.signal)
    return () => closed.abort()
  }, [model])

  const inspection = model.inspection.value
  return (
    <div ref={element} class="inspector">
      <div class="buttons">
        {TABS.map((name) => (
          <Button
            key={name}
            label={name}
            pressed={tab.value === name}
            onPress={() => {
              tab.value = name
            }}
          />
        ))}
      </div>
      <p class="refusal" role="alert">
        {model.refusal.value}
      </p>
      {inspection && tab.value === 'Systems' && <Systems model={model} inspection={inspection} />}
      {inspection && <FollowedEntity model={model} inspection={inspection} />}
      {inspection && tab.value === 'Entities' && <EntityList model={model} inspection={inspection} />}
      <p class="muted">Edits and switches are input lines: they undo, save and replay, and set no record.</p>
    </div>
  )
}
