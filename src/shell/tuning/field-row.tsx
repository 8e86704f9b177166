import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals'
import { type JSX, render } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import type { FolderApi } from 'tweakpane'
import { describeRange, describeTiming, type Field, type Value } from '../../engine/config/fields.ts'
import { valueAt } from '../../engine/config/settings.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { screen } from '../navigation.ts'
import { restartScope } from '../play/restart.ts'
import { sliderScale } from './slider-scale.ts'
import { drafts, tuneField } from './tune.ts'

interface RowProps {
  field: Field
  config: ReadonlySignal<unknown>
  /** Puts a value into the row's own control, without that counting as a change. */
  show(value: unknown, isRefused: boolean): void
}

/**
 * Adds a key's control to a folder, and returns what removes it. Numbers and colours are bound as text, because
 * Tweakpane would silently clamp or drop a bad one, and the schema has words for it.
 */
export function addFieldRow(folder: FolderApi, field: Field, config: ReadonlySignal<unknown>): () => void {
  const { key, kind, options } = field
  const bound = { value: kind === 'flag' ? field.default : String(field.default) }
  const binding = folder.addBinding(bound, 'value', {
    label: field.name,
    ...(options ? { options: options.map((value) => ({ text: value, value })) } : kind !== 'flag' && { view: 'text' }),
  })
  let isShowing = false
  binding.on('change', ({ value }) => isShowing || tuneField(field, value))

  const control = binding.element.querySelector('input, select') as HTMLElement
  binding.element.querySelector('.tp-lblv_l')?.setAttribute('id', `name-${key}`)
  const attributes = {
    id: `tune-${key}`,
    'aria-labelledby': `name-${key} key-${key}`,
    'aria-describedby': `problem-${key} help-${key}`,
  }
  for (const [name, value] of Object.entries(attributes)) control.setAttribute(name, value)
  Object.assign(control, { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' })
  // A phone's number pad has no minus sign.
  if (field.min !== undefined && field.min >= 0) control.inputMode = 'decimal'

  const show = (value: unknown, isRefused: boolean): void => {
    isShowing = true
    bound.value = kind === 'flag' ? (value as boolean) : String(value)
    binding.refresh()
    isShowing = false
    control.setAttribute('aria-invalid', String(isRefused))
  }
  const extras = binding.element.appendChild(Object.assign(document.createElement('div'), { className: 'extras' }))
  render(<Extras {...{ field, config, show }} />, extras)
  return () => render(null, extras)
}

/** The browser's own slider and colour picker, which a screen reader and a scrolling thumb both understand. */
function Extras({ field, config, show }: RowProps): JSX.Element {
  const { key, kind, live, help } = field
  const session = screen.peek()?.session
  const isNumber = kind === 'integer' || kind === 'decimal'
  const scale = useMemo(() => (isNumber ? sliderScale(field) : undefined), [])
  const inForce = useComputed(() => valueAt(config.value, key) ?? field.default).value
  const draft = useComputed(() => drafts.value[key]).value
  /** Where a control is being held, for a key that restarts the game only once it is let go. */
  const held = useSignal<Value | undefined>()
  const shown = held.value ?? draft?.raw ?? inForce
  const slid = held.value ?? (typeof draft?.raw === 'number' && !draft.problem ? draft.raw : inForce)
  useLayoutEffect(() => show(shown, Boolean(draft?.problem)), [shown, draft])
  const refusal = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    if (draft?.problem) refusal.current?.scrollIntoView({ block: 'nearest' })
  }, [draft?.problem])

  const move = (value: Value, isLetGo: boolean): void => {
    held.value = live || isLetGo ? undefined : value
    if (live || isLetGo) tuneField(field, value)
  }
  const release = (): void => {
    // Let go where it was picked up, a slider reports no change.
    if (held.value === inForce) held.value = undefined
  }
  return (
    <>
      {scale && (
        <input
          type="range"
          id={`slide-${key}`}
          aria-label={`${key} slider`}
          aria-valuetext={String(slid)}
          min={0}
          max={scale.notches}
          value={scale.notchOf(slid as number)}
          onInput={({ currentTarget }) => move(scale.valueAt(currentTarget.valueAsNumber), false)}
          onChange={({ currentTarget }) => move(scale.valueAt(currentTarget.valueAsNumber), true)}
          onPointerUp={release}
        />
      )}
      {kind === 'colour' && (
        <input
          type="color"
          aria-label={`${key} picker`}
          value={inForce as string}
          onInput={({ currentTarget }) => move(currentTarget.value, false)}
          onChange={({ currentTarget }) => move(currentTarget.value, true)}
        />
      )}
      <p ref={refusal} id={`problem-${key}`} class="refusal" role="alert">
        {draft?.problem}
      </p>
      <p id={`help-${key}`} class="help">
        {help} {isNumber && `${capitalised(describeRange(field))}. `}
        <span class={live && !field.from ? undefined : 'timing'}>
          {!live && <Icon name="restart" />}{' '}
          {live ? `Acts ${describeTiming(field)}.` : `Restarts the ${session ? restartScope(session) : 'level'}.`}
        </span>
      </p>
      <code id={`key-${key}`}>{key}</code>
    </>
  )
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1)
}
