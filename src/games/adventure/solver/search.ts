import { defineGame } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import type { AdventureConfig } from '../config.ts'
import { indexContents } from '../items.ts'
import { findRoute, Reach } from '../routes.ts'
import { RULES } from '../rules.ts'
import { here } from '../state.ts'
import type { StoryLevel } from '../story/story.ts'
import { roomFor, routeTo, type Step, stateKey, stepsThatMatter, takeStep } from './steps.ts'

interface SearchNode {
  status: AdventureWorld['status']
  /** The step that first led here, and from where. */
  arrival?: { from: SearchNode; step: Step }
  next: SearchNode[]
}

export interface Search {
  nodes: SearchNode[]
  /** It gave up with states left to try. */
  ranOut: boolean
}

/** Bounds a search, in entities and steps looked at. */
const WORK_BUDGET = 4_000_000
/** Enough to finish a story of one puzzle, however many rooms it has. */
const FEWEST_STATES = 16

const RULES_ALONE = defineGame(RULES)

/** A world to search in. Its player has room for everything, so where an item was put down never matters. */
export function scratchWorld(level: StoryLevel | undefined, config: AdventureConfig, seed: string): AdventureWorld {
  const maxItems = config.maxItems === 0 ? 0 : Number.MAX_SAFE_INTEGER
  return RULES_ALONE.create({ config: { ...config, maxItems }, level, seed, stage: 1 })
}

/** A step, and the room to take it in. */
type Move = { step: Step; room: number }

/** Walks the states of a story depth first. `isEnough` sees each new one, and may stop the search. */
export function explore(world: AdventureWorld, isEnough: (world: AdventureWorld) => boolean = () => false): Search {
  const steps = stepsThatMatter(world.story)
  const size = world.story.rooms.length + world.story.things.length + steps.length
  // A story with one way through is always followed to its end.
  let triesLeft = FEWEST_STATES + steps.length + WORK_BUDGET / size
  const runSystems = (): void => {
    for (const system of Object.values(RULES.systems)) system(world)
  }
  const first: SearchNode = { status: world.status, next: [] }
  const seen = new Map([[stateKey(world, steps), first]])
  const stack: { node: SearchNode; untried: Move[]; goBack?: () => void }[] = []
  let current: SearchNode | undefined
  const enter = (node: SearchNode): void => {
    const untried = movesWorthTrying(world, steps).reverse()
    // The search comes back only to where there is a choice.
    if (untried.length > 0) stack.push({ node, untried, goBack: untried.length > 1 ? bookmark(world) : undefined })
    current = node
  }
  enter(first)
  let isStopped = isEnough(world)
  for (; stack.length > 0 && !isStopped && triesLeft > 0; triesLeft--) {
    const { node, goBack, untried } = stack[stack.length - 1]
    const { step, room } = untried.pop() as Move
    if (untried.length === 0) stack.pop()
    if (node !== current) goBack?.()
    current = undefined
    if (!takeStep(world, step, routeTo(world, room), runSystems)) continue
    const key = stateKey(world, steps)
    const known = seen.get(key)
    const next = known ?? { status: world.status, arrival: { from: node, step }, next: [] }
    node.next.push(next)
    if (known) continue
    seen.set(key, next)
    isStopped = isEnough(world)
    if (world.status === 'playing') enter(next)
  }
  return { nodes: [...seen.values()], ranOut: stack.length > 0 && !isStopped }
}

/** Returns what puts the world back as it is now. A step adds and removes no entity, so this copies fields alone. */
function bookmark(world: AdventureWorld): () => void {
  const { player, roomIds, thingIds, components, layers, values, status } = world
  const lastId = [roomIds, thingIds].reduce((last, ids) => ids.reduce((a, b) => Math.max(a, b), last), player)
  const columns = Object.values(components).flatMap((fields): (Uint8Array | Int16Array | Int32Array)[] =>
    Object.values(fields),
  )
  const copies = columns.map((column) => column.slice(0, lastId + 1))
  const done = layers.done.slice()
  const kept = { ...values, inventory: [...values.inventory] }
  return () => {
    for (const [at, column] of columns.entries()) column.set(copies[at])
    layers.done.set(done)
    Object.assign(values, kept, { inventory: [...kept.inventory] })
    world.status = status
    indexContents(world)
  }
}

/** Fetching an item that can do no harm, from where one can walk back, need not be tried in every order. */
function movesWorthTrying(world: AdventureWorld, steps: Step[]): Move[] {
  const reach = new Reach(world)
  const possible: Move[] = []
  for (const step of steps) {
    const room = roomFor(world, step, reach)
    if (room === undefined) continue
    const isHarmless =
      step.kind === 'take' && !steps.some(({ kind, target }) => kind === 'drop' && target === step.target)
    if (isHarmless && findRoute(world, (other) => other === here(world), { from: room })) return [{ step, room }]
    possible.push({ step, room })
  }
  // Endings come last, so that a walkthrough sees the whole story.
  const ends = ({ step: { kind, target } }: Move): boolean =>
    kind === 'act' && world.story.actions[target].effects.some(({ change }) => change === 'win' || change === 'lose')
  return [...possible.filter((move) => !ends(move)), ...possible.filter(ends)]
}

export function stepsTo(node: SearchNode): Step[] {
  const steps: Step[] = []
  for (let { arrival } = node; arrival; arrival = arrival.from.arrival) steps.push(arrival.step)
  return steps.reverse()
}
