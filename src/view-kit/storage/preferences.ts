import { storedValue } from './stored-value.ts'

const stored = storedValue<Record<string, boolean>>({
  name: 'preferences',
  version: 1,
  empty: {},
  isValid: (value) => Object.values(value).every((flag) => typeof flag === 'boolean'),
})

interface Preference {
  /** Reading it in a component or an effect subscribes to it. */
  readonly isOn: boolean
  toggle(): void
}

/** A switch that is remembered between visits. */
export function preference(name: string, byDefault: boolean): Preference {
  return {
    get isOn(): boolean {
      return stored.current.value[name] ?? byDefault
    },
    toggle: () => void stored.change((all) => ({ ...all, [name]: !(all[name] ?? byDefault) })),
  }
}

export const sound = preference('sound', true)
export const music = preference('music', true)
