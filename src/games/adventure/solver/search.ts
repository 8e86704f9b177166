import type { Status } from '../../../engine/ecs/world.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../../../engine/persistence/snapshot.ts'
import type { AdventureWorld } from '../components.ts'
import type { AdventureConfig } from '../config.ts'
import { create } from '../create.ts'
import { indexContents } from '../items.ts'
import type { Exit } from '../room.ts'
import { findRoute } from '../routes.ts'
import { here } from '../state.ts'
import type { StoryLevel } from '../story/story.ts'
import { routeFor, type Step, stateKey, stepsThatMatter, takeStep } from './steps.ts'

export interface SearchNode {
  status: Status
  /** The step that first led here, and from where. */
  arrival?: { from: SearchNode; step: Step }
  next: SearchNode[]
}

export interface Search {
  nodes: SearchNode[]
  /** False if it stopped with states left to try. */
  isComplete: boolean
}

/** Bounds a search, in entities and steps looked at. */
const WORK_BUDGET = 4_000_000
/** Enough to finish a story of one puzzle, however many rooms it has. */
const FEWEST_STATES = 16

/** A world to search in. Its player has room for everything, so where an item was put down never matters. */
export function scratchWorld(level: StoryLevel | undefined, config: AdventureConfig, seed: string): AdventureWorld {
  const maxItems = config.maxItems === 0 ? 0 : Number.MAX_SAFE_INTEGER
  return create({ config: { ...config, maxItems }, level, seed, stage: 1 })
}

/** Walks the states of a story depth first. `isEnough` sees each new one, and may stop the search. */
export function explore(world: AdventureWorld, isEnough: (world: AdventureWorld) => boolean = () => false): Search {
  const steps = stepsThatMatter(world.story)
  const maxStates = Math.max(FEWEST_STATES, WORK_BUDGET / (world.alive.length + steps.length))
  const first: SearchNode = { status: world.status, next: [] }
  const seen = new Map([[stateKey(world, steps), first]])
  const frame = (node: SearchNode): { node: SearchNode; snapshot: Snapshot; untried: Step[] } => ({
    node,
    snapshot: takeSnapshot(world, {}),
    untried: stepsWorthTrying(world, steps).reverse(),
  })
  const stack = [frame(first)]
  let isStopped = isEnough(world)
  for (let tries = 0; stack.length > 0 && !isStopped && tries < maxStates; ) {
    const { node, snapshot, untried } = stack[stack.length - 1]
    const step = untried.pop()
    if (!step) {
      stack.pop()
      continue
    }
    tries++
    restoreSnapshot(world, snapshot)
    indexContents(world)
    if (!takeStep(world, step, routeFor(world, step) as Exit[])) continue
    const key = stateKey(world, steps)
    const known = seen.get(key)
    const next = known ?? { status: world.status, arrival: { from: node, step }, next: [] }
    node.next.push(next)
    if (known) continue
    seen.set(key, next)
    isStopped = isEnough(world)
    if (world.status === 'playing') stack.push(frame(next))
  }
  return { nodes: [...seen.values()], isComplete: stack.length === 0 }
}

/** Fetching an item that can do no harm, from where one can walk back, need not be tried in every order. */
function stepsWorthTrying(world: AdventureWorld, steps: Step[]): Step[] {
  const possible: Step[] = []
  for (const step of steps) {
    const route = routeFor(world, step)
    if (!route) continue
    const isHarmless =
      step.kind === 'take' && !steps.some(({ kind, target }) => kind === 'drop' && target === step.target)
    const from = route.at(-1)?.to
    if (isHarmless && findRoute(world, (room) => room === here(world), { from })) return [step]
    possible.push(step)
  }
  // Endings come last, so that a walkthrough sees the whole story.
  const ends = ({ kind, target }: Step): boolean =>
    kind === 'act' && world.story.actions[target].effects.some(({ change }) => change === 'win' || change === 'lose')
  return [...possible.filter((step) => !ends(step)), ...possible.filter(ends)]
}

export function stepsTo(node: SearchNode): Step[] {
  const steps: Step[] = []
  for (let { arrival } = node; arrival; arrival = arrival.from.arrival) steps.push(arrival.step)
  return steps.reverse()
}
