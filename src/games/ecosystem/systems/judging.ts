import type { EcosystemWorld } from '../components.ts'
import { measuresOf } from '../observe.ts'
import { holds } from '../scenario.ts'
import { seasons } from './seasons.ts'

/** Moves the year on, writes the turn into the log, and ends a scenario that is lost or won. */
export function judging(world: EcosystemWorld): void {
  const { scenario } = world
  seasons(world)
  world.journal.record(world.tick, world.events)
  if (!scenario) return
  const measures = measuresOf(world)
  if (scenario.lose.some((condition) => holds(condition, measures))) world.status = 'lost'
  else if (scenario.win.every((condition) => holds(condition, measures))) world.status = 'won'
}
