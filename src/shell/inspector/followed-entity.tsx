import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from '../../view-kit/ui/button.tsx'
import { typedNumber } from '../typed-number.ts'
import type { PartProps } from './entity-list.tsx'

const SHOWN_DIGITS = 7

export function FollowedEntity({ model, inspection: { followed, components } }: PartProps): JSX.Element | null {
  const card = useRef<HTMLElement>(null)
  useLayoutEffect(() => void (card.current && reveal(card.current)), [followed?.id])
  if (!followed) return null
  const absent = components.filter(({ name }) => !followed.components.includes(name))
  const parts = Object.entries(followed.fields)
  const copy = parts
    .flatMap(([name, fields]) => [name, ...Object.entries(fields).map(([field, value]) => `${name}.${field}=${value}`)])
    .join(' ')
  return (
    <section ref={card} class="followed" aria-label="Followed entity">
      <header>
        <h3>Entity {followed.rank}</h3>
        <Button label="Stop following" icon="close" iconOnly onPress={() => model.follow(0)} />
      </header>
      {parts.map(([name, fields]) => (
        <div key={`${followed.id} ${name}`} class="component">
          <b>{name}</b>
          <Button label={`Remove ${name}`} icon="minus" iconOnly onPress={() => model.edit(`remove ${name}`)} />
          {Object.entries(fields).map(([field, value]) => (
            <FieldInput
              key={field}
              path={`${name}.${field}`}
              value={value}
              onCommit={(text) => model.edit(`set ${name}.${field}=${text}`)}
            />
          ))}
        </div>
      ))}
      <div class="buttons">
        {absent.length > 0 && (
          <select
            aria-label="Add a component"
            onChange={({ currentTarget }) => {
              void model.edit(`add ${currentTarget.value}`)
              currentTarget.value = ''
            }}
          >
            <option value="">Add…</option>
            {absent.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <Button label="Copy" onPress={() => model.add(copy)} />
        <Button label="Delete" onPress={() => model.edit('delete')} />
      </div>
      {followed.at && (
        <label>
          <input
            type="checkbox"
            checked={model.isTracking.value}
            onChange={({ currentTarget }) => {
              model.isTracking.value = currentTarget.checked
            }}
          />
          Keep it in view
        </label>
      )}
    </section>
  )
}

/** Unlike `scrollIntoView`, it shows the top of a card too tall to fit, and never moves the page around the drawer. */
function reveal(card: HTMLElement): void {
  const drawer = card.parentElement as HTMLElement
  const [inner, outer] = [card.getBoundingClientRect(), drawer.getBoundingClientRect()]
  drawer.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom))
}

/** It shows the live value, except while it is being typed in. */
function FieldInput({
  path,
  value,
  onCommit,
}: {
  path: string
  value: number
  onCommit(text: string): Promise<unknown>
}): JSX.Element {
  const typed = useSignal<string | undefined>()
  const shown = String(Number.isInteger(value) ? value : Number(value.toPrecision(SHOWN_DIGITS)))
  const keep = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    typed.value = currentTarget.value
  }
  const release = (): void => {
    typed.value = undefined
  }
  return (
    <label>
      <span>{path.split('.')[1]}</span>
      <input
        aria-label={path}
        value={typed.value ?? shown}
        onFocus={keep}
        onInput={keep}
        onBlur={release}
        onChange={({ currentTarget }) => onCommit(typedNumber(currentTarget.value).replace(/\s/g, '')).then(release)}
      />
    </label>
  )
}
