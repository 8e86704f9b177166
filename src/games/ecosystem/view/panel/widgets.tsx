import type { ComponentChildren, JSX } from 'preact'
import { isAnimal, kindOf, type SpeciesId } from '../../species.ts'
import { colourOf } from '../tiles.ts'

/** A slider over a list of values. */
export function Slider({
  label,
  values,
  value,
  describe,
  onPick,
}: {
  label: string
  values: readonly number[]
  value: number
  describe(value: number): string
  onPick(value: number): void
}): JSX.Element {
  return (
    <label class="eco-slider">
      <span class="muted">{label}</span>
      <strong aria-hidden="true">{describe(value)}</strong>
      <input
        type="range"
        max={values.length - 1}
        value={values.indexOf(value)}
        aria-valuetext={describe(value)}
        onInput={({ currentTarget }) => onPick(values[currentTarget.valueAsNumber])}
        // A field that kept the focus would keep the game's keys too.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </label>
  )
}

/** A button of any content that is either on or off. */
export function Toggle({
  isOn,
  title,
  onToggle,
  children,
}: {
  isOn: boolean
  title?: string
  onToggle(): void
  children: ComponentChildren
}): JSX.Element {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      title={title}
      onClick={(event) => {
        if (event.detail > 0) event.currentTarget.blur()
        onToggle()
      }}
    >
      {children}
    </button>
  )
}

/** A piece of a species' line in the chart. */
export function Swatch({ id }: { id: SpeciesId }): JSX.Element {
  return <span class={isAnimal(kindOf(id)) ? 'eco-swatch' : 'eco-swatch dashed'} style={{ color: colourOf(id) }} />
}
