import { getAllEntities, hasComponent } from 'bitecs'
import type { Value } from '../engine/config/fields.ts'
import type { Simulation } from '../engine/simulation/simulation.ts'
import { csvLine } from '../engine/text/csv.ts'

/** A world's entities as CSV, with a line for each. The columns come from the components that the game declares. */
export interface EntityRows {
  columns: string[]
  lines: string[]
}

/** An entity's kind is its last tag, or else its last component. A field of a component that it lacks is empty. */
export function entityRowsOf({ game, world }: Simulation): EntityRows {
  const components = Object.entries(world.components as Record<string, Record<string, ArrayLike<number>>>).map(
    ([name, component]) => ({ name, component, fields: Object.keys(component) }),
  )
  const { x, y } = world.components.position ?? {}
  const locate = x && y ? undefined : game.locate
  const columns = components.flatMap(({ name, fields }) =>
    fields.length === 0
      ? `has.${name}`
      : fields.map((field) => (name === 'position' && x && y && /^[xy]$/.test(field) ? field : `${name}.${field}`)),
  )
  const lines = Array.from(getAllEntities(world), (id) => {
    const place = locate?.(world, id)
    const cells: (Value | undefined)[] = locate ? [id, '', place?.x, place?.y] : [id, '']
    let tag: string | undefined
    let last = 'entity'
    for (const { name, component, fields } of components) {
      const has = hasComponent(world, id, component)
      if (has) last = name
      if (has && fields.length === 0) tag = name
      if (fields.length === 0) cells.push(has)
      for (const field of fields) cells.push(has ? component[field][id] : undefined)
    }
    cells[1] = tag ?? last
    return csvLine(cells)
  })
  return { columns: ['id', 'kind', ...(locate ? ['x', 'y'] : []), ...columns], lines }
}
