import { describeCondition, holds } from '../scenario.ts'
import { speciesOf } from '../species-table.ts'
import type { EcosystemUpdate } from './instruments.ts'
import { causeOfDeath, sentenceOf } from './wording.ts'

export function measuresIn({ stats, tick }: EcosystemUpdate): Record<string, number> {
  return { ...(stats as Record<string, number>), tick }
}

/** Three for meeting the par, and two for missing it by no more than half. */
export function starsOf(update: EcosystemUpdate): number | undefined {
  const par = update.frame.hud.scenario?.par
  if (!par) return undefined
  const measures = measuresIn(update)
  if (holds(par, measures)) return 3
  return Math.abs(measures[par.measure] - par.target) <= Math.max(1, par.target / 2) ? 2 : 1
}

export function endingOf(update: EcosystemUpdate): { title: string; text: string } | undefined {
  const { scenario } = update.frame.hud
  if (!scenario) return undefined
  const { par, goal, lose } = scenario
  const species = speciesOf(update.config)
  const measures = measuresIn(update)
  if (update.status === 'won') {
    const verdict = par && `Par: ${describeCondition(par, species)}. You had ${measures[par.measure]}.`
    return { title: par && holds(par, measures) ? 'Won, at par' : 'Won', text: verdict ?? goal }
  }
  const failed = lose.find((condition) => holds(condition, measures))
  const cause = causeOfDeath(update.events)
  const reason =
    failed?.measure === 'tick' ? 'Time ran out' : failed && `It ended with ${describeCondition(failed, species)}`
  return { title: 'Lost', text: `${cause ? sentenceOf(cause, species) : (reason ?? 'It is over')}. The goal: ${goal}` }
}
