import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact'
import { useId } from 'preact/hooks'

export interface Binding {
  value: string
  onChange(value: string): void
  /** Shown in place of the hint. */
  problem?: string
}

type FieldProps = Binding & { label: string; hint?: string }

type ControlProps = { id: string; 'aria-invalid': boolean; 'aria-describedby': string }

function Field({
  label,
  hint,
  problem,
  children,
}: FieldProps & { children(control: ControlProps): ComponentChildren }): JSX.Element {
  const id = useId()
  return (
    <div class="lab-field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-invalid': problem !== undefined, 'aria-describedby': `${id}-note` })}
      <p id={`${id}-note`} class={problem ? 'problem' : 'muted'} aria-live="polite">
        {problem ?? hint}
      </p>
    </div>
  )
}

export function TextField({ isCount, ...field }: FieldProps & { isCount?: boolean }): JSX.Element {
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          inputMode={isCount ? 'numeric' : 'text'}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={field.value}
          onInput={({ currentTarget }) => field.onChange(currentTarget.value)}
        />
      )}
    </Field>
  )
}

/** The empty option is the default. A value that is no option, as an address may hold, is shown all the same. */
export function SelectField({
  options,
  empty = 'default',
  ...field
}: FieldProps & { options: readonly string[]; empty?: string }): JSX.Element {
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={field.value} onChange={({ currentTarget }) => field.onChange(currentTarget.value)}>
          {[...new Set([...options, field.value])].map((option) => (
            <option key={option} value={option}>
              {option || empty}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

/** Enter in a field submits it. If any field is wrong, that one gets the focus instead. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }): JSX.Element {
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const wrong = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')
    if (wrong) wrong.focus()
    else onSubmit()
  }
  return <form onSubmit={submit}>{children}</form>
}
