import { $internal, addComponent, addEntity, entityExists, hasComponent, type InternalWorld, type World } from 'bitecs'

/**
 * bitECS keeps a Set of components for every entity: most of its memory, and all of it known from its bit masks.
 * This stands in for that table, and makes an entity's Set only if something asks for it.
 */
class ComponentSets extends Map<number, Set<object>> {
  /** While an entity is being made, the Set that bitECS fills and nobody keeps. */
  discarded?: Set<object>
  isDiscarding = false

  constructor(private readonly world: InternalWorld) {
    super()
  }

  override set(id: number, components: Set<object>): this {
    if (!this.isDiscarding) return super.set(id, components)
    this.discarded = components
    return this
  }

  override get(id: number): Set<object> | undefined {
    if (this.isDiscarding) return this.discarded
    const { world } = this
    if (!super.has(id) && entityExists(world, id)) {
      const known = [...world[$internal].componentMap.keys()]
      super.set(id, new Set(known.filter((component) => hasComponent(world, id, component))))
    }
    return super.get(id)
  }

  override keys(): MapIterator<number> {
    const { dense, aliveCount } = this.world[$internal].entityIndex
    return dense.slice(0, aliveCount).values()
  }
}

/** Prepares an empty world for `addLeanEntity`. This file is why the version of bitECS is pinned. */
export function makeLean(world: World): void {
  const internal = world as InternalWorld
  internal[$internal].entityComponents = new ComponentSets(internal)
}

/** An ordinary bitECS entity with these components, in far less memory. */
export function addLeanEntity(world: World, components: readonly object[]): number {
  const sets = (world as InternalWorld)[$internal].entityComponents as ComponentSets
  sets.isDiscarding = true
  const id = addEntity(world)
  for (const component of components) addComponent(world, id, component)
  sets.isDiscarding = false
  return id
}
