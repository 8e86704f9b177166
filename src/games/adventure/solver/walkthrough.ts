import { SearchRanOut, type Simulation } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { findItem } from '../inventory.ts'
import { whereaboutsOf } from '../items.ts'
import { Reach } from '../routes.ts'
import { isCarried, latchOf } from '../state.ts'
import { HOLDER, LATCH, type Story, type StoryLevel } from '../story/story.ts'
import { explore, scratchWorld, stepsTo } from './search.ts'
import { roomFor, routeTo, type Step } from './steps.ts'

/** Finds the steps that win, and then plays them as a player would type them. */
export function solve(simulation: Simulation<AdventureWorld>): string[] | undefined {
  const { world, campaign, setup } = simulation
  const scratch = scratchWorld(campaign.levelAt(world.stage) as StoryLevel | undefined, world.config, setup.seed)
  const { nodes, ranOut } = explore(scratch, ({ status }) => status === 'won')
  const won = nodes.find(({ status }) => status === 'won')
  if (ranOut) throw new SearchRanOut('The search ran out before it found a win. The story may still have one.')
  if (!won) return undefined
  const lines: string[] = []
  const steps = stepsTo(won)
  const wanted = steps.flatMap((step) => itemsFor(world.story, step))
  for (const step of steps) {
    for (const line of linesFor(world, step, wanted)) {
      simulation.send(line)
      lines.push(line)
    }
    wanted.splice(0, itemsFor(world.story, step).length)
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
  const room = roomFor(world, step, new Reach(world))
  if (room === undefined) return
  const spare = kind === 'take' ? spareItem(world, wanted) : undefined
  // Dropped beside its namesake, it would only be picked up again.
  const isNamesake = spare !== undefined && spare === things[target].name
  if (isNamesake) yield `drop ${spare}`
  for (const { direction } of routeTo(world, room)) yield `move ${direction}`
  if (kind === 'take') yield* uncover(world, target)
  if (spare !== undefined && !isNamesake) yield `drop ${spare}`
  if (kind === 'act') {
    const { on, tool, verbs } = actions[target]
    if (tool !== undefined) yield `use ${things[tool].name} on ${things[on].name}`
    // Where two things share a name, the parser may have picked the other one.
    if (!world.layers.done[target]) yield `${verbs[0] ?? 'use'} ${things[on].name}`
    if (!world.layers.done[target] && tool !== undefined) yield `use ${things[tool].name}`
  } else if (kind !== 'visit') {
    yield `${kind} ${things[target].name}`
  }
}

function* uncover(world: AdventureWorld, item: number): Generator<string> {
  const { things } = world.story
  const { holder, index } = whereaboutsOf(world, item)
  if (holder === HOLDER.feature && things[index].opens !== 'container') yield `search ${things[index].name}`
  else if (holder === HOLDER.feature && latchOf(world, index) === LATCH.closed) yield `open ${things[index].name}`
}

/** With full hands, the name of the item that will be wanted last. */
function spareItem({ values: { inventory }, config, story }: AdventureWorld, wanted: number[]): string | undefined {
  if (inventory.length < config.maxItems || inventory.length === 0) return undefined
  const wait = (carried: number): number => (wanted.includes(carried) ? findItem(wanted, carried) : wanted.length)
  return story.things[inventory.reduce((spare, carried) => (wait(carried) > wait(spare) ? carried : spare))].name
}
