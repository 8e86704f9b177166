import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { Button } from '../../view-kit/ui/button.tsx'
import type { PartProps } from './entity-list.tsx'

const SHOWN_DIGITS = 7

export function FollowedEntity({ model, inspection: { followed, components } }: PartProps): JSX.Element | null {
  if (!followed) return null
  const absent = components.filter(({ name }) => !followed.components.includes(name))
  const parts = Object.entries(followed.fields)
  const copy = parts
    .flatMap(([name, fields]) => [name, ...Object.entries(fields).map(([field, value]) => `${name}.${field}=${value}`)])
    .join(' ')
  return (
    <section class="followed" aria-label="Followed entity">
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
        onChange={({ currentTarget }) =>
          onCommit(currentTarget.value.replace(',', '.').replace(/\s/g, '')).then(release)
        }
      />
    </label>
  )
}
