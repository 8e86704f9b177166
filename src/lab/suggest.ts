import { type Field, fieldsOf } from '../engine/config/fields.ts'
import type { Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import { Campaign } from '../engine/simulation/campaign.ts'
import type { Game } from '../engine/simulation/game.ts'
import { planGame } from '../engine/simulation/setup.ts'

/** The keys that bear on play, and so are worth varying. */
export function sweepableFields(game: Game): Field[] {
  return fieldsOf(game.config).filter(({ cosmetic }) => !cosmetic)
}

/** A key to begin with: the first that adds entities to the default level, since that is sure to show. */
export function suggestKey(game: Game): string {
  const setup = planGame(game)
  const campaign = new Campaign(game, setup)
  const entitiesWith = (settings: Settings): number => campaign.sizeAt(setup.firstStage, settings).entities
  const addsEntities = ({ key, kind, default: usual }: Field): boolean => {
    try {
      return kind === 'integer' && entitiesWith({ [key]: Number(usual) + 1 }) > entitiesWith({ [key]: usual })
    } catch (error) {
      if (error instanceof InputError) return false
      throw error
    }
  }
  const fields = sweepableFields(game)
  return (fields.find(addsEntities) ?? fields[0]).key
}

/** Every choice, or about five numbers around the default, written as `readAxis` reads them. */
export function suggestValues({ kind, default: usual, min = 0, max = Infinity, options }: Field): string {
  if (kind === 'flag') return 'false,true'
  if (typeof usual !== 'number') return options?.join(',') ?? String(usual)
  const quarter = Number(((Math.abs(usual) || Math.min(max, kind === 'integer' ? 4 : 1)) / 4).toPrecision(1))
  const step = kind === 'integer' ? Math.ceil(quarter) : quarter
  const from = Math.max(min, Number((Math.min(usual + 2 * step, max) - 4 * step).toPrecision(3)))
  return `${from}:${Math.min(max, Number((from + 4 * step).toPrecision(6)))}:${step}`
}
