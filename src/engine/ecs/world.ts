import { Random, withMathRandom } from '../random.ts'
import type { GameEvent } from '../simulation/events.ts'
import { connectBitecs } from './bitecs-bridge.ts'
import type { Column, ComponentSchema, Components } from './columns.ts'
import { Entities } from './entities.ts'
import type { RelationSchema, Relations } from './relations.ts'

export type Status = 'playing' | 'won' | 'lost'

/**
 * A bitECS world that owns all its state. The engine saves and hashes its entities, relations, `stage`, `tick`,
 * `status`, generators, `values`, `layers`, `held` and `schedule`. Anything else on a world must follow from those or
 * from the level.
 */
export interface World<Config = unknown> {
  config: Config
  /** Which level of a campaign this is, from 1. */
  stage: number
  tick: number
  status: Status
  random: Random
  /** What `Math.random` draws on while the rules run. */
  mathRandom: Random
  /** A few named values: anything made of numbers, text, arrays, plain objects, Maps, Sets and typed arrays. */
  values: object
  /** Grids and other big typed arrays. */
  layers: Record<string, Column>
  components: Components
  relations: Relations
  /** 1 for each living entity's id. */
  alive: Uint8Array
  /** The game's `keys` that the player is holding down. */
  held: Set<string>
  /** What happened in the last command or tick. */
  events: GameEvent[]
  /** The game's answer to the last command, in words. Saved, but not hashed. */
  reply: string
  /** Which systems are off, and which is next in a tick that is paused between two of them. */
  schedule: { off: Set<string>; next: string }
  /** The values and `component.field`s that tell only how this state was reached. Saved, but not hashed. */
  unhashed?: readonly string[]
  /** The engine's own record of the entities. */
  entities: Entities
}

/** What a game builds a world from. */
export interface Origin<Config = unknown, Level = unknown> {
  config: Config
  /** Absent for the level named `generated`. */
  level: Level | undefined
  seed: string
  stage: number
  onProgress?: (entitiesBuilt: number) => void
}

/** The world of a game with these components, config, resources and relations. */
export type WorldWith<
  Schema extends ComponentSchema,
  Config = unknown,
  Resources = unknown,
  Links extends RelationSchema = Record<never, never>,
> = Omit<World<Config>, 'components' | 'relations'> & {
  components: Components<Schema>
  relations: Relations<Links>
} & Resources

interface Blueprint {
  /** The most entities that there will ever be, counting those removed in the same tick. */
  capacity: number
  components: ComponentSchema
  relations?: RelationSchema
  /** Returns what the game adds to its world. */
  resources?(): object
}

/** Builds an empty world. Columns never move, so systems may keep them in locals. Unwritten pages take no memory. */
export function buildWorld({ config, seed, stage, onProgress }: Origin, blueprint: Blueprint): World {
  const entities = new Entities(blueprint.components, blueprint.relations ?? {}, blueprint.capacity)
  const mathRandom = new Random(`math/${seed}/${stage}`)
  const world = {
    config,
    stage,
    tick: 0,
    status: 'playing',
    random: new Random(`${seed}/${stage}`),
    mathRandom,
    events: [],
    reply: '',
    held: new Set(),
    schedule: { off: new Set(), next: '' },
    entities,
    alive: entities.ids.alive,
    components: Object.fromEntries(entities.declared.map(({ name, component }) => [name, component])),
    relations: Object.fromEntries(entities.relations.map(({ name, handle }) => [name, handle])),
    values: {},
    layers: {},
    ...withMathRandom(mathRandom, () => blueprint.resources?.()),
  } as World
  // Whoever hears of progress is no part of the rules.
  entities.onProgress = onProgress && ((built): void => withMathRandom(undefined, () => onProgress(built)))
  connectBitecs(world, entities)
  return world
}

/**
 * Makes a set of rules once for each world, as functions that close over its arrays. V8 can then compile those arrays
 * in as constants, where a function that is handed the world must find and check each one at every use.
 *
 * They may keep no state, and hold only what a world never replaces, which its `config` is not.
 */
export function perWorld<W extends object, Rules>(make: (world: W) => Rules): (world: W) => Rules {
  const made = new WeakMap<W, Rules>()
  return (world) => {
    if (!made.has(world)) made.set(world, make(world))
    return made.get(world) as Rules
  }
}
