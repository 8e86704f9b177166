import { createWorld as createEcsWorld } from 'bitecs'
import { Random } from '../random.ts'
import type { GameEvent } from '../simulation/events.ts'
import { type Column, type ComponentSchema, type Components, createComponents, mapValues } from './columns.ts'
import { makeLean } from './lean-entities.ts'
import { Pool, type PoolHost } from './pool.ts'

export type Status = 'playing' | 'won' | 'lost'

/**
 * A bitECS world that owns all its state. The engine saves and hashes `stage`, `tick`, `status`, `random`,
 * `values`, `layers` and the pooled entities. Anything else on a world must follow from those or from the level.
 */
export interface World<Config = unknown> extends PoolHost {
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
  /** What happened in the last command or tick. */
  events: GameEvent[]
  /** The game's answer to the last command, in words. Saved, but not hashed. */
  reply: string
  /** Values, and columns as `component.field`, that tell only how this state was reached. Saved, but not hashed. */
  unhashed?: readonly string[]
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

/** Each pool's components, by name. */
type PoolSchema<Schema extends ComponentSchema> = Record<string, readonly (keyof Schema & string)[]>

export type Pools<Schema> = Record<keyof Schema, Pool>

interface Blueprint<Schema extends ComponentSchema, Kinds> {
  /**
   * The most entities that all pools will ever hold, counting those released but not yet swept. Columns never
   * move, so systems may keep them in locals. Be generous: pages that are never written take no memory.
   */
  capacity: number
  components: Schema
  pools: Kinds
}

type Shaped<Config, Schema extends ComponentSchema, Kinds> = Omit<
  World<Config>,
  'components' | 'pools' | 'values' | 'layers'
> & {
  components: Components<Schema>
  pools: Pools<Kinds>
}

/** Builds an empty world. `own` holds its `values`, its `layers` and whatever the game derives from them. */
export function createWorld<
  Config,
  Schema extends ComponentSchema,
  Kinds extends PoolSchema<Schema>,
  Own extends Pick<World, 'values' | 'layers'>,
>(
  { config, seed, stage, onProgress }: Origin<Config>,
  blueprint: Blueprint<Schema, Kinds>,
  own: Own,
): Shaped<Config, Schema, Kinds> & Own {
  // Entity ids start at 1.
  const length = blueprint.capacity + 1
  const components = createComponents(blueprint.components, length)
  const world = createEcsWorld({
    config,
    stage,
    tick: 0,
    status: 'playing' as Status,
    random: new Random(`${seed}/${stage}`),
    events: [] as GameEvent[],
    reply: '',
    alive: new Uint8Array(length),
    onProgress,
    components,
    pools: {} as Pools<Kinds>,
    ...own,
  })
  makeLean(world)
  const poolOf = (names: readonly string[]): Pool =>
    new Pool(world, Object.fromEntries(names.map((name) => [name, components[name]])))
  Object.assign(world.pools, mapValues(blueprint.pools, poolOf))
  return world
}

export function sweepPools(world: World): void {
  for (const name in world.pools) world.pools[name].sweep()
}

export function countEntities(world: World): number {
  return Object.values(world.pools).reduce((total, pool) => total + pool.count, 0)
}
