import { useComputed } from '@preact/signals'
import { pluralize } from 'myriad-arcade/engine'
import { Icon } from 'myriad-arcade/ui'
import type { JSX, TargetedSubmitEvent } from 'preact'
import type { Species } from '../../species.ts'
import type { Instruments } from '../instruments.ts'
import { ERASER } from '../painter.ts'
import { describeSpecies, rowOf } from '../wording.ts'
import { Slider, SpeciesSprite, Toggle } from './widgets.tsx'

const RADII = [0, 1, 2, 3, 5, 8, 12, 20, 32, 64]

export function PaintTab({ instruments }: { instruments: Instruments }): JSX.Element {
  const { painter, shown, session } = instruments
  const { width, height } = session.latest.frame
  const tool = painter.tool.value
  const hasHuman = useComputed(() => shown.value.stats.human === 1).value
  const species = instruments.species.value
  if (session.latest.frame.hud.scenario) {
    return (
      <>
        <p class="eco-hint">A scenario allows only the placements that its goal shows.</p>
        <CellForm instruments={instruments} />
      </>
    )
  }
  return (
    <>
      <section class="eco-palette" aria-label="Palette">
        {[...species, { id: ERASER, label: 'Eraser' }].map(({ id, label }) => (
          <Toggle
            key={id}
            isOn={id === tool}
            title={label}
            onToggle={() => {
              painter.tool.value = id === tool ? undefined : id
            }}
          >
            {id === ERASER ? <Icon name="trash" /> : <SpeciesSprite row={rowOf(species, id)} />}
            <span class="visually-hidden">{label}</span>
          </Toggle>
        ))}
      </section>
      <Slider
        label="Brush"
        values={RADII.filter((radius) => radius <= Math.max(width, height) / 2)}
        value={painter.radius.value}
        describe={(radius) => `${pluralize(2 * radius + 1, 'cell')} across`}
        onPick={(radius) => {
          painter.radius.value = radius
        }}
      />
      <p class="eco-hint" aria-live="polite">
        {hintFor(tool, hasHuman, species)}
      </p>
      <CellForm instruments={instruments} />
    </>
  )
}

function hintFor(tool: string | undefined, hasHuman: boolean, species: readonly Species[]): string {
  if (!tool) return 'Pick a pink tile, then click or drag over empty cells. A painted world sets no record.'
  if (tool === ERASER) return 'Eraser. Click or drag to empty cells.'
  if (tool === 'human' && hasHuman) return 'A world has one human at most. Erase him to place another.'
  const row = rowOf(species, tool)
  return `${row.label}. ${describeSpecies(row, species)}`
}

/** The brush and the inspector without a pointer. */
function CellForm({ instruments: { painter, inspector, session } }: { instruments: Instruments }): JSX.Element {
  const { width, height } = session.latest.frame
  const tool = painter.tool.value
  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const [x, y] = [...new FormData(event.currentTarget).values()].map(Number)
    painter.dab([{ x, y }])
    painter.lift()
    void inspector.inspect({ x, y })
  }
  return (
    <details>
      <summary>Name a cell by number</summary>
      <form class="eco-cell-form" onSubmit={onSubmit}>
        {Object.entries({ x: width, y: height }).map(([name, size]) => (
          <label key={name}>
            {name} <input name={name} type="number" min={0} max={size - 1} defaultValue={0} required />
          </label>
        ))}
        <button type="submit" class="button">
          {tool === undefined ? 'Inspect' : tool === ERASER ? 'Erase' : 'Place'}
        </button>
      </form>
    </details>
  )
}
