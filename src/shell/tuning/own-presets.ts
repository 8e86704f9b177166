import type { Settings } from '../../engine/config/settings.ts'
import { storedValue } from '../../view-kit/storage/stored-value.ts'

/** A config that the player has named. */
export interface OwnPreset {
  game: string
  name: string
  /** Present when it was made for the generated level. */
  level?: string
  config: Settings
}

const stored = storedValue<OwnPreset[]>({
  name: 'presets',
  version: 1,
  empty: [],
  isValid: (presets) =>
    presets.every(
      ({ game, name, level = '', config }) =>
        [game, name, level].every((text) => typeof text === 'string') &&
        Object.values(config).every((value) => typeof value !== 'object'),
    ),
})

export function ownPresetsOf(game: string): OwnPreset[] {
  return stored.current.value.filter((preset) => preset.game === game)
}

/** Replaces any of the same name. Returns whether it will outlast this visit. */
export function keepOwnPreset(preset: OwnPreset): boolean {
  return stored.change((presets) => [...without(presets, preset), preset])
}

export function deleteOwnPreset(preset: OwnPreset): void {
  stored.change((presets) => without(presets, preset))
}

function without(presets: OwnPreset[], { game, name }: OwnPreset): OwnPreset[] {
  return presets.filter((other) => other.game !== game || other.name !== name)
}
