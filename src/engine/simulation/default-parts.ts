import { asBuffer } from 'bitecs'
import { countEntities, query } from '../ecs/query.ts'
import { readEntity } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import { type Frame, paintEntities } from './frame.ts'
import type { EntityReport, Parts, Stats } from './game.ts'
import type { Level } from './level.ts'

/** What a game gets for each part that it does not define. */
export function defaultParts(): Omit<
  Parts<World, Level, unknown, unknown>,
  'text' | 'parse' | 'act' | 'levels' | 'presets' | 'readLevel'
> {
  return {
    rules: 1,
    checkLevel: () => [],
    size: () => ({ entities: 0, cells: 0 }),
    audit: () => [],
    keys: [],
    stats: (world) => ({ entities: world.entities.count, ...countHolders(world, Object.keys(world.components)) }),
    entities: (world) => Array.from(world.entities.ids.list(), (entity) => report(world, entity)),
    paint: paintPositions,
    bots: {},
    stress: { maxEntities: 1_000_000, options: (entities) => ({ crowd: entities }) },
  }
}

/** How many entities have each of these components. */
export function countHolders(world: World, names: readonly string[]): Stats {
  return Object.fromEntries(names.map((name) => [name, countEntities(world, [world.components[name]])]))
}

export function statsInWords({ tick, reply }: World, stats: Stats): string {
  const figures = Object.entries({ tick, ...stats }).map(([name, value]) => `${name} ${value}`)
  return [reply, figures.join(', ')].filter(Boolean).join('\n')
}

/** Its kind is its last tag, or else its last component. `position` gives plain `x` and `y`. */
function report(world: World, id: number): EntityReport {
  const parts = Object.entries(readEntity(world, id) as Record<string, Record<string, number>>)
  const [kind = 'entity'] = parts.findLast(([, fields]) => Object.keys(fields).length === 0) ?? parts.at(-1) ?? []
  const fields = parts.flatMap(([name, values]) =>
    Object.entries(values).map(([field, value]) => [name === 'position' ? field : `${name}.${field}`, value]),
  )
  return { ...Object.fromEntries(fields), kind }
}

/** A sprite for each entity with a `position`, on a board as big as the config's `width` and `height`. */
function paintPositions(world: World, frame: Frame): void {
  const { width = 0, height = 0 } = world.config as { width?: number; height?: number }
  const { position } = world.components
  const { x, y } = position ?? {}
  const ids = x && y ? query(world, [position], asBuffer) : []
  paintEntities(world, frame, 'entities', ids, { x: x ?? 0, y: y ?? 0, identity: false })
  Object.assign(frame, { width, height })
  for (const id of ids) {
    if (width === 0) frame.width = Math.max(frame.width, x[id] + 1)
    if (height === 0) frame.height = Math.max(frame.height, y[id] + 1)
  }
}
