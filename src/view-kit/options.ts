import { differences } from '../engine/config/differences.ts'
import { readSettings, type Settings } from '../engine/config/settings.ts'
import { findPreset, type SetupOptions } from '../engine/simulation/setup.ts'
import type { PageSession } from './session.ts'

/** The session's options, live changes included, with only the keys that differ from its defaults, level and preset. */
export function currentOptions(
  { game, options, setup, latest }: PageSession,
  settings = latest.settings,
): SetupOptions & { config: Settings } {
  const preset = readSettings(game.config, options.preset === undefined ? {} : findPreset(game, options.preset).config)
  return { ...options, config: differences(game, setup, settings, preset) }
}

export function isShipped({ game, setup }: PageSession): boolean {
  const [first] = setup.levels
  return game.levels.some(({ name, text }) => name === first.name && text === first.text)
}
