import { Random } from '../random.ts'
import type { GameEvent } from '../simulation/events.ts'
import type { Column, ComponentSchema, Components } from './columns.ts'
import { type Declared, Entities } from './entities.ts'
import { Pool } from './pool.ts'

export type Status = 'playing' | 'won' | 'lost'

/**
 * A bitECS world that owns all its state. The engine saves and hashes its entities, `stage`, `tick`, `status`,
 * `random`, `values`, `layers` and `held`. Anything else on a world must follow from those or from the level.
 */
export interface World<Config = unknown> {
  config: Config
  /** Which level of a campaign this is, from 1. */
  stage: number
  tick: number
  status: Status
  random: Random
  /** A few named values, all of them plain JSON. None may be an entity id. */
  values: object
  /** Grids and other whole arrays. None may hold entity ids. */
  layers: Record<string, Column>
  components: Components
  pools: Record<string, Pool>
  /** 1 for each living entity's id. */
  alive: Uint8Array
  /** The game's `keys` that the player is holding down. */
  held: Set<string>
  /** What happened in the last command or tick. */
  events: GameEvent[]
  /** The game's answer to the last command, in words. Saved, but not hashed. */
  reply: string
  /** Values, components and `component.field`s that tell only how this state was reached. Saved, but not hashed. */
  unhashed?: readonly string[]
  /** The engine's own record of the entities. */
  entities: Entities
  /** The engine's own record of which systems are off, and which is next in a tick that is being stepped through. */
  schedule: { off: Set<string>; next: string }
  /** The values that the world was built with, which a save that lacks them leaves as they are. */
  builtInValues: readonly string[]
  /** Once a painter has made it, how often each id has been used up, which tells its holders apart. Not saved. */
  births?: Uint32Array
  onProgress?: (entitiesBuilt: number) => void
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

/** The world of a game with these components, config, resources and pools. */
export type WorldWith<
  Schema extends ComponentSchema,
  Config = unknown,
  Resources = unknown,
  PoolName extends string = never,
> = Omit<World<Config>, 'components' | 'pools'> & {
  components: Components<Schema>
  pools: Record<PoolName, Pool>
} & Resources

interface Blueprint {
  /** The most entities that there will ever be, counting those removed in the same tick. */
  capacity: number
  components: ComponentSchema
  /** Each pool's components, by name. */
  pools: Record<string, readonly string[]>
}

/**
 * Builds an empty world, with the game's own `resources` on it. Columns never move, so systems may keep them in
 * locals, and pages that are never written take no memory.
 */
export function buildWorld(
  { config, seed, stage, onProgress }: Origin,
  blueprint: Blueprint,
  resources: object,
): World {
  const world = {
    config,
    stage,
    tick: 0,
    status: 'playing',
    random: new Random(`${seed}/${stage}`),
    events: [],
    reply: '',
    onProgress,
    held: new Set(),
    schedule: { off: new Set(), next: '' },
    // Every field is named here, so that the object keeps a fast shape.
    entities: undefined,
    alive: undefined,
    components: undefined,
    builtInValues: undefined,
    births: undefined,
    pools: {},
    values: {},
    layers: {},
    ...resources,
  } as unknown as World
  const entities = new Entities(world, blueprint.components, blueprint.capacity)
  const named = new Map(entities.declared.map((declared) => [declared.name, declared]))
  world.entities = entities
  world.alive = entities.roster.alive
  world.components = Object.fromEntries(entities.declared.map(({ name, component }) => [name, component])) as Components
  world.builtInValues = Object.keys(world.values)
  for (const [name, members] of Object.entries(blueprint.pools)) {
    world.pools[name] = new Pool(
      entities,
      members.map((member) => named.get(member) as Declared),
      Object.values(world.pools),
    )
  }
  return world
}

export function countEntities(world: World): number {
  return world.entities.count
}
