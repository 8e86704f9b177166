import { byTryFirst, type Field, fieldsOf, type Value } from '../engine/config/fields.ts'
import { type Settings, valueAt } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import { Campaign } from '../engine/simulation/campaign.ts'
import type { Game } from '../engine/simulation/game.ts'
import { planGame, type SetupOptions } from '../engine/simulation/setup.ts'

const SUGGESTED = 5

/** What is worth sweeping from one level and preset. */
export class Suggestions {
  /** The keys that bear on play, with those to try first at the front. */
  readonly fields: Field[]
  private readonly config: unknown
  /** Nothing, if the game refuses these settings. */
  private readonly entitiesWith: (varied: Settings) => number | undefined

  /** A level or preset that the game refuses is left to the form to complain of. */
  constructor(game: Game, options: SetupOptions) {
    const open = (wanted: SetupOptions): { campaign: Campaign; firstStage: number; settings: Settings } => {
      const setup = planGame(game, wanted)
      return { ...setup, campaign: new Campaign(game, setup) }
    }
    const { campaign, firstStage, settings } = unlessRefused(() => open(options)) ?? open({})
    this.config = campaign.configAt(firstStage, settings)
    this.entitiesWith = (varied) =>
      unlessRefused(() => campaign.sizeAt(firstStage, { ...settings, ...varied }).entities)
    this.fields = fieldsOf(game.config, this.config)
      .filter(({ cosmetic }) => !cosmetic)
      .toSorted(byTryFirst)
  }

  /** A key to begin with: the first that adds entities, since that is sure to show. */
  get key(): string | undefined {
    const usual = this.entitiesWith({}) ?? Infinity
    const addsEntities = (field: Field): boolean =>
      field.kind === 'integer' && (this.entitiesWith({ [field.key]: Number(this.ownValue(field)) + 1 }) ?? 0) > usual
    return (this.fields.find(addsEntities) ?? this.fields.at(0))?.key
  }

  /** The value that the level and preset give a key. */
  ownValue(field: Field): Value {
    return valueAt(this.config, field.key) ?? field.default
  }

  /** Every choice, or about five numbers around the key's own, written as `readAxis` reads them. */
  values(field: Field): string {
    const { key, kind, min = 0, max = Infinity, options } = field
    const own = this.ownValue(field)
    if (kind === 'flag') return 'false,true'
    if (typeof own !== 'number') return options?.join(',') ?? String(own)
    const quarter = Number(((Math.abs(own) || Math.min(max, kind === 'integer' ? 4 : 1)) / 4).toPrecision(1))
    const step = kind === 'integer' ? Math.ceil(quarter) : quarter
    const middle = kind === 'integer' ? own : Number(own.toPrecision(4))
    const values = [0, 1, -1, 2, -2, 3, -3, 4, -4]
      .map((steps) => Number((middle + steps * step).toFixed(9)) + 0)
      .filter((value) => value >= min && value <= max && this.entitiesWith({ [key]: value }) !== undefined)
      .slice(0, SUGGESTED)
      .sort((one, other) => one - other)
    return values.length > 2 ? `${values[0]}:${values.at(-1)}:${step}` : values.join(',')
  }
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}
