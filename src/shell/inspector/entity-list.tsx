import type { JSX, TargetedSubmitEvent } from 'preact'
import { formatCount } from '../../engine/text/wording.ts'
import { type EntityRow, type Inspection, ROWS_PER_PAGE } from '../../host/inspector/inspector.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import type { InspectorModel } from './model.ts'

export type PartProps = { model: InspectorModel; inspection: Inspection }

export function EntityList({ model, inspection }: PartProps): JSX.Element {
  const { components, problem, matching, rows, skipped, followed } = inspection
  const terms = model.filter.value.split(/\s+/).filter(Boolean)
  const setFilter = (text: string): void => {
    model.skip.value = 0
    model.filter.value = text
  }
  /** With it, then without it, then either way. */
  const cycle = (name: string): void => {
    const next = terms.includes(name) ? [`!${name}`] : terms.includes(`!${name}`) ? [] : [name]
    setFilter([...terms.filter((term) => term !== name && term !== `!${name}`), ...next].join(' '))
  }
  const turnPage = (pages: number): void => {
    model.skip.value = skipped + pages * ROWS_PER_PAGE
  }
  const required = components.filter(({ name }) => terms.includes(name)).map(({ name }) => name)
  return (
    <>
      <section aria-label="Components" class="chips">
        {components.map(({ name, count }) => (
          <button
            key={name}
            type="button"
            class={terms.includes(`!${name}`) ? 'without' : count === 0 ? 'unused' : undefined}
            aria-pressed={terms.includes(name)}
            onClick={() => cycle(name)}
          >
            {name} <small>{formatCount(count)}</small>
          </button>
        ))}
      </section>
      <input
        type="search"
        aria-label="Filter by query"
        placeholder="Filter: a !b c|d a.x>3"
        autocapitalize="off"
        spellcheck={false}
        value={model.filter.value}
        onInput={({ currentTarget }) => setFilter(currentTarget.value)}
      />
      <p class="refusal">{problem}</p>
      <div class="pager">
        <span role="status">
          {matching === 0
            ? 'None match'
            : `${formatCount(skipped + 1)} to ${formatCount(skipped + rows.length)} of ${formatCount(matching)}`}
        </span>
        <Button label="Older" icon="up" iconOnly disabled={skipped === 0} onPress={() => turnPage(-1)} />
        <Button
          label="Younger"
          icon="down"
          iconOnly
          disabled={skipped + rows.length >= matching}
          onPress={() => turnPage(1)}
        />
      </div>
      <ul class="entities" aria-label="Entities">
        {rows.map((row) => (
          <li key={row.id}>
            <button type="button" aria-pressed={row.id === followed?.id} onClick={() => model.follow(row.id)}>
              <b>{row.rank}</b> <span>{row.components.join(' ') || 'no components'}</span> <small>{placeOf(row)}</small>
            </button>
          </li>
        ))}
      </ul>
      <NewEntity model={model} suggestion={required.join(' ')} />
      <label>
        <input
          type="checkbox"
          checked={model.isPicking.value}
          onChange={({ currentTarget }) => {
            model.isPicking.value = currentTarget.checked
          }}
        />
        A click on the board picks an entity
      </label>
    </>
  )
}

function NewEntity({ model, suggestion }: { model: InspectorModel; suggestion: string }): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault()
    void model.add(String(new FormData(event.currentTarget).get('parts')))
  }
  return (
    <form class="new-entity" onSubmit={submit}>
      <input
        key={suggestion}
        name="parts"
        aria-label="Components of a new entity"
        placeholder="a b.x=1"
        autocapitalize="off"
        spellcheck={false}
        defaultValue={suggestion}
      />
      <button type="submit" class="button">
        New entity
      </button>
    </form>
  )
}

function placeOf({ at }: EntityRow): string {
  return at ? `${Math.floor(at.x)}, ${Math.floor(at.y)}` : ''
}
