import { Sprite } from 'myriad-arcade/ui'
import type { ComponentChildren, JSX } from 'preact'
import type { Species } from '../../species.ts'
import { card } from '../card.ts'
import { spriteOf } from '../tiles.ts'

/** A slider over a list of values. */
export function Slider({
  label,
  values,
  value,
  describe,
  onPick,
  onRelease,
}: {
  label: string
  values: readonly number[]
  value: number
  describe(value: number): string
  onPick(value: number): void
  onRelease?(value: number): void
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
        onChange={({ currentTarget }) => onRelease?.(values[currentTarget.valueAsNumber])}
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
export function Swatch({ row }: { row: Species }): JSX.Element {
  return <span class={row.form === 'plant' ? 'eco-swatch dashed' : 'eco-swatch'} style={{ color: row.color }} />
}

export function SpeciesSprite({ row }: { row: Species }): JSX.Element {
  const { sprite, tint } = spriteOf(row)
  return <Sprite card={card} name={sprite} tint={tint} />
}
