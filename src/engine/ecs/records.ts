import { addComponent, addEntity } from 'bitecs'
import { quote, suggest } from '../text/wording.ts'
import type { Declared } from './entities.ts'
import type { World } from './world.ts'

/** An entity as plain data: the value of each field of each component that it has. A tag is `{}`. */
type EntityRecord<W extends World = World> = {
  [Name in keyof W['components']]?: { [Field in keyof W['components'][Name]]: number }
}

/** The same, for writing: a field left out is 0. */
type EntityFields<W extends World = World> = {
  [Name in keyof W['components']]?: { [Field in keyof W['components'][Name]]?: number }
}

/** Adds an entity with these components, such as `{ position: { x: 1, y: 2 }, ghost: {} }`. */
export function spawn<W extends World>(world: W, record: NoInfer<EntityFields<W>>): number {
  const parts = Object.entries(record as Record<string, Record<string, number> | undefined>).flatMap(
    ([name, values]) => {
      if (values === undefined) return []
      const declared = findNamed('component', world.entities.declared, name)
      const fields = Object.entries(values).map(([field, value]) => ({
        ...findNamed('field', declared.fields, field),
        value,
      }))
      return [{ declared, fields }]
    },
  )
  const id = addEntity(world)
  // The fields come first, for observers to read.
  for (const { fields } of parts) for (const { column, value } of fields) column[id] = value ?? 0
  for (const { declared } of parts) addComponent(world, id, declared.component)
  return id
}

export function readEntity<W extends World>(world: W, id: number): EntityRecord<W> {
  if (world.alive[id] !== 1) throw new RangeError(`Entity ${id} does not exist.`)
  const valuesOf = ({ fields }: Declared): object =>
    Object.fromEntries(fields.map(({ name, column }) => [name, column[id]]))
  const held = world.entities.declared.filter(({ masks, bit }) => masks[id] & bit)
  return Object.fromEntries(held.map((declared) => [declared.name, valuesOf(declared)])) as EntityRecord<W>
}

function findNamed<Item extends { name: string }>(what: string, items: readonly Item[], name: string): Item {
  const found = items.find((item) => item.name === name)
  if (found) return found
  const names = items.map((item) => item.name)
  throw new RangeError(
    `Unknown ${what} ${quote(name)}.${suggest(name, names, 2)} The ${what}s are: ${names.join(', ') || 'none'}.`,
  )
}
