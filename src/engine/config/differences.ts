import { InputError } from '../errors.ts'
import { Campaign } from '../simulation/campaign.ts'
import type { Game } from '../simulation/game.ts'
import type { Setup } from '../simulation/setup.ts'
import type { Settings } from './settings.ts'

/** Reading levels is dear, and this is asked after every change of config. */
const campaigns = new WeakMap<Setup, Campaign>()

/** Those of `settings` that change the config of any of the setup's levels, when laid over `base`. */
export function differences(game: Game, setup: Setup, settings: Settings, base: Settings = {}): Settings {
  if (Object.keys(settings).length === 0) return {}
  const campaign = campaigns.get(setup) ?? new Campaign(game, setup)
  campaigns.set(setup, campaign)
  const configAt = (index: number, own: Settings): string | undefined => {
    try {
      return JSON.stringify(campaign.configAt(setup.firstStage + index, { ...base, ...own }))
    } catch (error) {
      if (error instanceof InputError) return undefined
      throw error
    }
  }
  const wanted = setup.levels.map((_, index) => configAt(index, settings))
  let kept = settings
  for (const key of Object.keys(settings)) {
    const { [key]: _, ...others } = kept
    if (wanted.every((config, index) => config && config === configAt(index, others))) kept = others
  }
  return kept
}
