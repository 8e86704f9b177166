import type { Field } from '../../engine/ecs/columns.ts'
import type { World } from '../../engine/ecs/world.ts'
import { InputError } from '../../engine/errors.ts'
import type { Game } from '../../engine/simulation/game.ts'
import type { Simulation } from '../../engine/simulation/simulation.ts'
import { describeValue, watchChanges } from './changes.ts'
import { type EntityTest, readFilter } from './filter.ts'

export interface Point {
  x: number
  y: number
}

/** `rank` counts from 1, oldest first, and is what input lines call an entity. It falls as older ones go. */
export interface EntityRow {
  id: number
  rank: number
  components: string[]
  at?: Point
}

/** What a world says of itself. It is small, however big the world is. */
export interface Inspection {
  components: { name: string; count: number }[]
  /** Why the filter cannot be read. */
  problem?: string
  matching: number
  /** One page of those that match, after the first `skipped`. */
  rows: EntityRow[]
  skipped: number
  followed?: EntityRow & { fields: Record<string, Record<string, number>> }
  systems: { name: string; isOn: boolean; isNext: boolean; ms?: number }[]
  values: Record<string, string>
}

export const ROWS_PER_PAGE = 8
/** How much a system's earlier times still count after each new one. */
const TIME_DECAY = 0.97
const LONGEST_VALUE = 120

/** Looks inside a running simulation, on its own thread, and changes nothing. */
export class Inspector {
  private followed?: { world: World; id: number; generations: Uint32Array; generation: number }
  private readonly times = new Map<string, { ms: number; runs: number }>()

  constructor(private readonly simulation: Simulation) {}

  /** Where the followed entity is. */
  get mark(): Point | undefined {
    const id = this.followedId()
    return id === 0 ? undefined : locatorOf(this.simulation.game, this.simulation.world)(id)
  }

  /** Follows the entity with this id, or none for 0. */
  follow(id: number): void {
    const { world } = this.simulation
    const generations = world.entities.countGenerations()
    this.followed = world.alive[id] ? { world, id, generations, generation: generations[id] } : undefined
  }

  /**
   * The id of the matching entity nearest to a point, or 0 if none is within reach. Of several that are equally near
   * it is the oldest, or the next after the followed one, so that clicking again goes through them.
   */
  nearest({ x, y }: Point, reach: number, filter: string): number {
    const { game, world } = this.simulation
    const [locate, [test]] = [locatorOf(game, world), tryFilter(world, filter)]
    const tied: number[] = []
    let least = reach * reach
    for (const id of world.entities.ids.list()) {
      const at = !test || test(id) ? locate(id) : undefined
      const squared = at ? (at.x - x) ** 2 + (at.y - y) ** 2 : Number.POSITIVE_INFINITY
      if (squared < least) [tied.length, least] = [0, squared]
      if (squared === least) tied.push(id)
    }
    return tied[tied.indexOf(this.followedId()) + 1] ?? tied[0] ?? 0
  }

  rankOf(id: number): number {
    return this.simulation.world.entities.ids.list().indexOf(id) + 1
  }

  followedId(): number {
    const { followed, simulation } = this
    if (!followed) return 0
    const { world, id, generations, generation } = followed
    const wasRestored = world.entities.countGenerations() !== generations
    const isSame = world === simulation.world && (wasRestored || generations[id] === generation)
    this.follow(isSame ? id : 0)
    return this.followed?.id ?? 0
  }

  noteTime(system: string, ms: number): void {
    const time = this.times.get(system) ?? { ms: 0, runs: 0 }
    this.times.set(system, { ms: time.ms * TIME_DECAY + ms, runs: time.runs * TIME_DECAY + 1 })
  }

  /** Returns a function that says what has changed in the world since now. */
  watchChanges(): () => string[] {
    return watchChanges(this.simulation.world)
  }

  inspect(filter: string, skip: number): Inspection {
    const { world, schedule } = this.simulation
    const { off, next } = world.schedule
    world.entities.updateCounts()
    const [test, problem] = tryFilter(world, filter)
    const id = this.followedId()
    const systems = schedule.names.map((name) => {
      const time = off.has(name) ? undefined : this.times.get(name)
      return { name, isOn: !off.has(name), isNext: name === next, ms: time && time.ms / time.runs }
    })
    const values = Object.entries(world.values).map(([name, value]) => [
      name,
      describeValue(value).slice(0, LONGEST_VALUE),
    ])
    return {
      components: world.entities.declared.map(({ name, count }) => ({ name, count })),
      problem,
      ...this.listPage(test, skip),
      followed: id === 0 ? undefined : { ...this.rowOf(id, this.rankOf(id)), fields: this.fieldsOf(id) },
      systems,
      values: Object.fromEntries(values),
    }
  }

  private listPage(test: EntityTest | undefined, skip: number): Pick<Inspection, 'matching' | 'rows' | 'skipped'> {
    const { order, place, end, count } = this.simulation.world.entities.ids
    const rows: EntityRow[] = []
    let matching = 0
    for (let index = 0, rank = 0; index < end && (test || rows.length < ROWS_PER_PAGE); index++) {
      const id = order[index]
      if (place[id] !== index) continue
      rank++
      if ((test && !test(id)) || matching++ < skip || rows.length === ROWS_PER_PAGE) continue
      rows.push(this.rowOf(id, rank))
    }
    if (rows.length === 0 && matching > 0) return this.listPage(test, matching - 1 - ((matching - 1) % ROWS_PER_PAGE))
    return { matching: test ? matching : count, rows, skipped: matching > 0 ? skip : 0 }
  }

  private rowOf(id: number, rank: number): EntityRow {
    const { game, world } = this.simulation
    const components = world.entities.declared.filter(({ masks, bit }) => masks[id] & bit).map(({ name }) => name)
    return { id, rank, components, at: locatorOf(game, world)(id) }
  }

  private fieldsOf(id: number): Record<string, Record<string, number>> {
    const held = this.simulation.world.entities.declared.filter(({ masks, bit }) => masks[id] & bit)
    const shown = ({ column, holdsEntity }: Field): number =>
      holdsEntity && column[id] ? this.rankOf(column[id]) : column[id]
    return Object.fromEntries(
      held.map(({ name, fields }) => [name, Object.fromEntries(fields.map((field) => [field.name, shown(field)]))]),
    )
  }
}

function tryFilter(world: World, filter: string): [test?: EntityTest, problem?: string] {
  try {
    return [readFilter(world, filter)]
  } catch (error) {
    if (error instanceof InputError) return [undefined, error.message]
    throw error
  }
}

/** A position in whole numbers is a cell, whose centre is half a unit further on. */
function locatorOf(game: Game, world: World): (id: number) => Point | undefined {
  if (game.locate) return (id) => game.locate?.(world, id)
  const position = world.entities.declared.find(({ name }) => name === 'position')
  const { x, y } = world.components.position ?? {}
  if (!position || !x || !y) return () => undefined
  const half = x instanceof Float32Array || x instanceof Float64Array ? 0 : 0.5
  return (id) => (position.masks[id] & position.bit ? { x: x[id] + half, y: y[id] + half } : undefined)
}
