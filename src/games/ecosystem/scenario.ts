// A level with a `win` line in its header is a scenario. docs/games/ecosystem.md gives the keys.
import { type Annotation, COMPARISONS, InputError, printable, quote, suggest } from 'myriad-arcade/engine'
import { EMPTY, kindNamed, namesIn, type Species } from './species.ts'

/** What a condition may compare, besides the count of a species. */
const MEASURES = [
  { id: 'tick', label: 'Turns' },
  { id: 'organisms', label: 'Organisms' },
  { id: 'humanStrength', label: 'Your strength' },
  { id: 'placements', label: 'Placements' },
]
const IN_WORDS = { '==': '', '!=': 'not ', '<=': 'at most ', '>=': 'at least ', '<': 'under ', '>': 'over ' }

export const SCENARIO_KEYS = ['goal', 'win', 'lose', 'par', 'place', 'dice']

export interface Condition {
  measure: string
  comparison: keyof typeof COMPARISONS
  target: number
}

export interface Scenario {
  /** In the level's own words, or else in those of its conditions. */
  goal: string
  /** It is won when all of these hold after a turn. */
  win: Condition[]
  /** It is lost when any of these does, even if it would be won. */
  lose: Condition[]
  /** What a good win meets besides. */
  par?: Condition
  /** How many organisms the player may place, and of which species. */
  placements: number
  placeable: string[]
  /** Stands for the seed, so that the par is the same task for everybody. */
  dice?: string
}

export function holds({ measure, comparison, target }: Condition, measures: Record<string, number>): boolean {
  return COMPARISONS[comparison](measures[measure], target)
}

export function labelOfMeasure(measure: string, species: readonly Species[]): string {
  return [...species, ...MEASURES].find(({ id }) => id === measure)?.label ?? measure
}

/** Such as "at most 12 turns", or "no hogweed left". */
export function describeCondition({ measure, comparison, target }: Condition, species: readonly Species[]): string {
  const amount = `${IN_WORDS[comparison]}${target}`
  const label = labelOfMeasure(measure, species).toLowerCase()
  if (measure === 'humanStrength') return `a strength of ${amount}`
  if (MEASURES.some(({ id }) => id === measure)) return `${amount} ${target === 1 ? label.slice(0, -1) : label}`
  // The plural of a species that somebody has named cannot be known.
  return comparison === '==' && target === 0
    ? `no ${label} left`
    : `a ${label} count of ${amount}`.replace(/^a(?= [aeiou])/, 'an')
}

export function readScenario(annotations: readonly Annotation[], species: readonly Species[]): Scenario | undefined {
  const own = annotations.filter(({ key }) => SCENARIO_KEYS.includes(key))
  if (own.length === 0) return undefined
  const scenario: Scenario = { goal: '', win: [], lose: [], placements: 0, placeable: [] }
  for (const annotation of own) {
    const { key, value } = annotation
    if (key === 'goal') scenario.goal = `${scenario.goal} ${printable(value)}`.trim()
    else if (key === 'win' || key === 'lose') scenario[key].push(readCondition(annotation, species))
    else if (key === 'par') scenario.par = readCondition(annotation, species)
    else if (key === 'dice') scenario.dice = value
    else Object.assign(scenario, readPlacements(annotation, species))
  }
  scenario.goal ||= `Win with ${scenario.win.map((condition) => describeCondition(condition, species)).join(' and ')}.`
  if (scenario.win.length > 0) return scenario
  throw new InputError(
    `${own[0].key} belongs to a scenario, which needs a line such as "; win: wolf == 0".`,
    own[0].place,
  )
}

function readCondition({ key, value, place }: Annotation, species: readonly Species[]): Condition {
  const [, name, sign, digits] = /^([\w-]+)\s*(==?|!=|<=?|>=?)\s*(\d{1,9})$/.exec(value) ?? []
  if (!name)
    throw new InputError(
      `Write ${key} as a comparison, such as "wolf == 0" or "tick >= 40", not ${quote(value)}.`,
      place,
    )
  const known = [...species, ...MEASURES]
  const measure = known[kindNamed(known, name) - 1]?.id
  if (measure)
    return { measure, comparison: (sign === '=' ? '==' : sign) as Condition['comparison'], target: Number(digits) }
  const choices = `It may compare a species' count, or ${MEASURES.map(({ id }) => id).join(', ')}.`
  throw new InputError(
    `${key} cannot measure ${quote(name)}.${suggest(
      name,
      known.map(({ id }) => id),
      3,
    )} ${choices}`,
    place,
  )
}

function readPlacements({ value, place }: Annotation, species: readonly Species[]): Partial<Scenario> {
  const [count, ...names] = namesIn(value)
  if (!/^\d{1,9}$/.test(count ?? '') || names.length === 0) {
    throw new InputError(
      `Write "place: COUNT SPECIES...", such as "place: 3 turtle sheep", not ${quote(value)}.`,
      place,
    )
  }
  const placeable = names.map((name) => {
    const kind = kindNamed(species, name)
    if (kind !== EMPTY) return species[kind - 1].id
    throw new InputError(
      `Unknown species ${quote(name)}.${suggest(
        name,
        species.map(({ id }) => id),
        3,
      )}`,
      place,
    )
  })
  return { placements: Number(count), placeable: [...new Set(placeable)] }
}
