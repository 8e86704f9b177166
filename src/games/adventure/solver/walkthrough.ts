import type { Simulation } from '../../../engine/simulation/simulation.ts'
import type { AdventureWorld } from '../components.ts'
import { whereaboutsOf } from '../items.ts'
import { isCarried, latchOf } from '../state.ts'
import { HOLDER, LATCH, type Story, type StoryLevel } from '../story/story.ts'
import { explore, scratchWorld, stepsTo } from './search.ts'
import { routeFor, type Step } from './steps.ts'

/** Finds the steps that win, and then plays them as a player would type them. */
export function solve(simulation: Simulation<AdventureWorld>): string[] | undefined {
  const { world, campaign, setup } = simulation
  const scratch = scratchWorld(campaign.levelAt(world.stage) as StoryLevel | undefined, world.config, setup.seed)
  const won = explore(scratch, ({ status }) => status === 'won').nodes.find(({ status }) => status === 'won')
  if (!won) return undefined
  const lines: string[] = []
  const steps = stepsTo(won)
  for (const [index, step] of steps.entries()) {
    const wanted = steps.slice(index).flatMap((later) => itemsFor(world.story, later))
    for (const line of linesFor(world, step, wanted)) {
      simulation.send(line)
      lines.push(line)
    }
  }
  return simulation.world.status === 'won' ? lines : undefined
}

/** The items that must be in hand for a step. */
function itemsFor({ actions, firstItem }: Story, { kind, target }: Step): number[] {
  if (kind !== 'act') return []
  const { on, tool, when } = actions[target]
  const shown = when.filter(({ test, negated }) => test === 'carrying' && !negated).map((condition) => condition.target)
  return [tool ?? [], on >= firstItem ? on : [], shown].flat()
}

/** Each line is sent before the next is worked out. `wanted` lists the items still to be used, soonest first. */
function* linesFor(world: AdventureWorld, step: Step, wanted: number[]): Generator<string> {
  const { things, actions } = world.story
  const { kind, target } = step
  // With full hands, things get put down and must be fetched again.
  for (const item of itemsFor(world.story, step)) {
    if (!isCarried(world, item)) yield* linesFor(world, { kind: 'take', target: item }, wanted)
  }
  const route = routeFor(world, step)
  if (!route) return
  for (const { direction } of route) yield `move ${direction}`
  if (kind === 'take') yield* prepareToTake(world, target, wanted)
  if (kind === 'act') {
    const { on, tool, verbs } = actions[target]
    yield tool === undefined
      ? `${verbs[0] ?? 'use'} ${things[on].name}`
      : `use ${things[tool].name} on ${things[on].name}`
  } else if (kind !== 'visit') {
    yield `${kind} ${things[target].name}`
  }
}

function* prepareToTake(world: AdventureWorld, item: number, wanted: number[]): Generator<string> {
  const { things } = world.story
  const { holder, index } = whereaboutsOf(world, item)
  if (holder === HOLDER.feature && things[index].opens !== 'container') yield `search ${things[index].name}`
  else if (holder === HOLDER.feature && latchOf(world, index) === LATCH.closed) yield `open ${things[index].name}`
  const { inventory } = world.values
  if (inventory.length < world.config.maxItems) return
  const wait = (carried: number): number => (wanted.includes(carried) ? wanted.indexOf(carried) : wanted.length)
  yield `drop ${things[inventory.reduce((spare, carried) => (wait(carried) > wait(spare) ? carried : spare))].name}`
}
