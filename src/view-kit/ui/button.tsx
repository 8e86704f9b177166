import type { JSX } from 'preact'
import { Icon, type IconName } from './icon.tsx'

interface ButtonProps {
  label: string
  icon?: IconName
  /** Shows the icon alone, with the label as its name and tooltip. */
  iconOnly?: boolean
  primary?: boolean
  pressed?: boolean
  disabled?: boolean
  hint?: string
  class?: string
  onPress(): void
}

export function Button({
  label,
  icon,
  iconOnly,
  primary,
  pressed,
  disabled,
  hint,
  class: extra,
  onPress,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={['button', iconOnly && 'icon-only', primary && 'primary', extra].filter(Boolean).join(' ')}
      aria-label={iconOnly ? label : undefined}
      aria-pressed={pressed}
      title={hint ?? (iconOnly ? label : undefined)}
      disabled={disabled}
      onClick={(event) => {
        // After a click or a tap, Space and Enter belong to the game again.
        if (event.detail > 0) event.currentTarget.blur()
        onPress()
      }}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && <span>{label}</span>}
    </button>
  )
}
