import { useComputed } from '@preact/signals'
import type { JSX, TargetedSubmitEvent } from 'preact'
import { countOf } from '../../../../engine/text/wording.ts'
import { Icon } from '../../../../view-kit/ui/icon.tsx'
import { Sprite } from '../../../../view-kit/ui/sprite.tsx'
import { kindOf, SPECIES } from '../../species.ts'
import { card } from '../card.ts'
import type { Lab } from '../lab.ts'
import type { PaintTool } from '../painter.ts'
import { Slider, Toggle } from './widgets.tsx'

const RADII = [0, 1, 2, 3, 5, 8, 12, 20, 32, 64]
const TOOLS: { id: PaintTool; label: string }[] = [...SPECIES, { id: 'eraser', label: 'Eraser' }]

export function PaintTab({ lab }: { lab: Lab }): JSX.Element {
  const { painter, shown, session } = lab
  const { width, height } = session.latest.frame
  const tool = painter.tool.value
  const hasHuman = useComputed(() => shown.value.stats.human === 1).value
  return (
    <>
      <section class="eco-palette" aria-label="Palette">
        {TOOLS.map(({ id, label }) => (
          <Toggle
            key={id}
            isOn={id === tool}
            title={label}
            onToggle={() => {
              painter.tool.value = id === tool ? undefined : id
            }}
          >
            {id === 'eraser' ? <Icon name="trash" /> : <Sprite card={card} name={id} />}
            <span class="visually-hidden">{label}</span>
          </Toggle>
        ))}
      </section>
      <Slider
        label="Brush"
        values={RADII.filter((radius) => radius <= Math.max(width, height) / 2)}
        value={painter.radius.value}
        describe={(radius) => `${countOf(2 * radius + 1, 'cell')} across`}
        onPick={(radius) => {
          painter.radius.value = radius
        }}
      />
      <p class="eco-hint" aria-live="polite">
        {hintFor(tool, hasHuman)}
      </p>
      <CellForm lab={lab} />
    </>
  )
}

function hintFor(tool: PaintTool | undefined, hasHuman: boolean): string {
  if (!tool) return 'Pick a pink tile, then click or drag over empty cells. A painted world sets no record.'
  if (tool === 'eraser') return 'Eraser. Click or drag to empty cells.'
  if (tool === 'human' && hasHuman) return 'A world has one human at most. Erase him to place another.'
  const { label, about } = SPECIES[kindOf(tool) - 1]
  return `${label}. ${about}`
}

/** The brush and the inspector without a pointer. */
function CellForm({ lab: { painter, inspector, session } }: { lab: Lab }): JSX.Element {
  const { width, height } = session.latest.frame
  const tool = painter.tool.value
  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const [x, y] = [...new FormData(event.currentTarget).values()].map(Number)
    if (tool) painter.dab([{ x, y }])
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
          {tool === undefined ? 'Inspect' : tool === 'eraser' ? 'Erase' : 'Place'}
        </button>
      </form>
    </details>
  )
}
