import type { Column } from '../../engine/ecs/columns.ts'
import type { World } from '../../engine/ecs/world.ts'
import { formatCount } from '../../engine/text/wording.ts'

const LONGEST_VALUE = 40

/** Copies a world as it is, and returns what says in words how it has changed since. No id may be reused between. */
export function watchChanges(world: World): () => string[] {
  const { ids, declared } = world.entities
  const end = ids.highest + 1
  const alive = ids.alive.slice(0, end)
  const maskArrays = new Set(declared.map((part) => part.masks as Int32Array))
  const masks = new Map<unknown, Int32Array>([...maskArrays].map((array) => [array, array.slice(0, end)]))
  const columns = new Map(declared.flatMap(({ fields }) => fields.map(({ column }) => [column, column.slice(0, end)])))
  const layers = Object.entries(world.layers).map(([name, layer]) => ({ name, layer, before: layer.slice() }))
  const values = valuesOf(world)
  const { status, random } = world
  const draws = random.state[3]

  return () => {
    world.entities.updateCounts()
    const lines: string[] = []
    const tell = (count: number, what: string, one = 'entity', many = 'entities'): void => {
      if (count > 0) lines.push(`${what}: ${formatCount(count)} ${count === 1 ? one : many}`)
    }
    const countIds = (holds: (id: number) => unknown): number => {
      let count = 0
      for (let id = 1; id <= ids.highest; id++) if (holds(id)) count++
      return count
    }
    tell(
      countIds((id) => ids.alive[id] && !alive[id]),
      'Added',
    )
    tell(
      countIds((id) => alive[id] && !ids.alive[id]),
      'Removed',
    )
    for (const { name, masks: now, bit, fields, isUsed } of declared) {
      if (!isUsed) continue
      const before = masks.get(now) as Int32Array
      tell(
        countIds((id) => now[id] & ~before[id] & bit && alive[id]),
        `Gained ${name}`,
      )
      tell(
        countIds((id) => before[id] & ~now[id] & bit && ids.alive[id]),
        `Lost ${name}`,
      )
      for (const { path, column } of fields) {
        const old = columns.get(column) as Column
        tell(
          countIds((id) => before[id] & now[id] & bit && !Object.is(old[id], column[id])),
          path,
        )
      }
    }
    for (const { name, layer, before } of layers)
      tell(countDifferences(layer, before), `Layer ${name}`, 'cell', 'cells')
    for (const [name, value] of valuesOf(world)) {
      if (value !== values.get(name)) lines.push(`${name}: ${shorten(values.get(name) ?? 'none')} → ${shorten(value)}`)
    }
    if (world.status !== status) lines.push(`status: ${status} → ${world.status}`)
    tell((random.state[3] - draws) | 0, 'Random', 'draw', 'draws')
    return lines
  }
}

function valuesOf({ values }: World): Map<string, string> {
  return new Map(Object.entries(values).map(([name, value]) => [name, describeValue(value)]))
}

/** As JSON, but showing what that would lose. */
export function describeValue(value: unknown): string {
  const show = (_: string, part: unknown): unknown => {
    if (typeof part === 'bigint' || (typeof part === 'number' && !Number.isFinite(part))) return String(part)
    const isCollection = part instanceof Map || part instanceof Set || ArrayBuffer.isView(part)
    return isCollection ? Array.from(part as Iterable<unknown>) : part
  }
  return JSON.stringify(value, show) ?? 'none'
}

function countDifferences(one: Column, other: Column): number {
  let count = 0
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) count++
  return count
}

function shorten(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text
}
