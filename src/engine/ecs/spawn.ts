import * as bitecs from 'bitecs'
import { quote, suggest } from '../text/wording.ts'
import { ALIVE, Declared } from './components.ts'
import type { Entities } from './entities.ts'
import type { World } from './world.ts'

/** An entity as plain data: the value of each field of each component that it has. A tag is `{}`. */
type EntityRecord<W extends World = World> = {
  [Name in keyof W['components']]?: { [Field in keyof W['components'][Name]]: number }
}

/** The same, for writing: a field left out has its default. */
type EntityFields<W extends World = World> = {
  [Name in keyof W['components']]?: { [Field in keyof W['components'][Name]]?: number }
}

/** Adds an entity with these components, such as `{ position: { x: 1, y: 2 }, ghost: {} }`. */
export function spawn<W extends World>(world: W, record: NoInfer<EntityFields<W>>): number {
  const { entities } = world
  const { named } = entities
  const parts = record as Record<string, Record<string, number | undefined> | undefined>
  let mask = ALIVE
  for (const name in parts) {
    if (parts[name] !== undefined) mask |= (named.get(name) ?? refuseName('component', name, world.components)).firstBit
  }
  const id = entities.create(mask)
  for (const name in parts) {
    const values = parts[name]
    if (values === undefined) continue
    const declared = named.get(name) as Declared
    complete(entities, id, declared)
    for (const key in values) {
      const field = declared.fieldsByName.get(key)
      if (field === undefined) {
        entities.destroy(id)
        refuseName('field', key, declared.component)
      }
      field.column[id] = values[key] ?? field.default
    }
  }
  entities.announce(id)
  return id
}

/** Returns a function that adds an entity with these components and gives its id. The caller writes the fields. */
export function spawner({ entities }: { entities: Entities }, components: readonly object[]): () => number {
  const parts = components.map((component) => entities.termOf(component))
  if (!parts.every((part) => part instanceof Declared))
    throw new TypeError('spawner takes components. Add a relation to each entity with addComponent.')
  const mask = parts.reduce((bits, { firstBit }) => bits | firstBit, ALIVE)
  const incomplete = [...new Set(parts)].filter(({ firstBit, defaults }) => firstBit === 0 || defaults.length > 0)
  const isComplete = incomplete.length === 0
  return () => {
    const id = entities.create(mask)
    if (isComplete === false) for (const declared of incomplete) complete(entities, id, declared)
    entities.announce(id, mask)
    return id
  }
}

/** Removes an entity, if it exists. Its fields can still be read, and its id is not reused, until the tick ends. */
export function despawn({ entities }: { entities: Entities }, id: number): void {
  entities.destroy(id)
}

/** As bitECS's, in a fraction of the time. It returns whether the entity lacked the component. */
export function addComponent(world: { entities: Entities }, id: number, component: object): boolean {
  const { entities } = world
  const declared = entities.findDeclared(component)
  // Relations, `set` and mistakes are left to bitECS.
  if (declared === undefined || entities.ids.alive[id] !== 1) return bitecs.addComponent(world, id, component)
  if (declared.has(id)) return false
  entities.attach(id, declared)
  entities.announce(id)
  return true
}

/** As bitECS's, for one component, in a fraction of the time. */
export function removeComponent(world: { entities: Entities }, id: number, component: object): void {
  const { entities } = world
  const declared = entities.findDeclared(component)
  if (declared === undefined || entities.ids.alive[id] !== 1) bitecs.removeComponent(world, id, component)
  else if (declared.has(id)) {
    entities.detach(id, declared)
    entities.notifyObservers(id)
  }
}

export function readEntity<W extends World>(world: W, id: number): EntityRecord<W> {
  if (world.alive[id] !== 1) throw new RangeError(`Entity ${id} does not exist.`)
  const valuesOf = ({ fields }: Declared): object =>
    Object.fromEntries(fields.map(({ name, column }) => [name, column[id]]))
  const held = world.entities.declared.filter((declared) => declared.has(id))
  return Object.fromEntries(held.map((declared) => [declared.name, valuesOf(declared)])) as EntityRecord<W>
}

/** Does for a new entity's component what its first mask does not. */
function complete(entities: Entities, id: number, declared: Declared): void {
  const { firstBit, defaults } = declared
  if (firstBit === 0) entities.attach(id, declared)
  else for (let index = 0; index < defaults.length; index++) defaults[index].column[id] = defaults[index].default
}

function refuseName(what: string, name: string, known: object): never {
  const names = Object.keys(known)
  throw new RangeError(
    `Unknown ${what} ${quote(name)}.${suggest(name, names, 2)} The ${what}s are: ${names.join(', ') || 'none'}.`,
  )
}
