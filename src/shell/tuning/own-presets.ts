import type { Settings } from '../../engine/config/settings.ts'
import { storedValue } from '../../view-kit/storage/stored-value.ts'

/** A config that the player has named. */
export interface OwnPreset {
  game: string
  name: string
  /** The shipped preset that it was made from. */
  preset?: string
  /** Present when it was made for the generated level. */
  level?: string
  /** The player's changes. */
  config: Settings
}

const stored = storedValue<OwnPreset[]>({
  name: 'presets',
  version: 1,
  empty: [],
  isValid: (presets) =>
    presets.every(
      ({ game, name, preset = '', level = '', config }) =>
        [game, name, preset, level].every((text) => typeof text === 'string') &&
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

// Which of the player's own presets a game's tuning began from. The address cannot say, as it must mean the same to
// anyone, so the tab remembers.
const keyOf = (game: string): string => `myriad/${game} chosen preset`
const chosen = new Map<string, string | undefined>()

export function chosenPresetOf(game: string): string | undefined {
  try {
    return chosen.has(game) ? chosen.get(game) : (sessionStorage.getItem(keyOf(game)) ?? undefined)
  } catch {
    return undefined
  }
}

export function rememberChosenPreset(game: string, name: string | undefined): void {
  chosen.set(game, name)
  try {
    if (name === undefined) sessionStorage.removeItem(keyOf(game))
    else sessionStorage.setItem(keyOf(game), name)
  } catch {
    // Without storage, it is remembered until a reload.
  }
}
