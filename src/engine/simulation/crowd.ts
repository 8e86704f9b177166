import { addComponent, addEntity } from 'bitecs'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'

/** Copies a world's entities, each in turn, until there are `count`: the stress world of a game with no recipe. */
export function multiplyEntities(world: World, count: number): void {
  const { roster, declared } = world.entities
  const originals = roster.list()
  if (originals.length === 0)
    throw new InputError('This game starts with no entities to copy. Give it a "stress" recipe.')
  for (let made = 0; roster.count < count; made++) {
    const original = originals[made % originals.length]
    const id = addEntity(world)
    for (const { masks, bit, fields, component } of declared) {
      if ((masks[original] & bit) === 0) continue
      for (const { column } of fields) column[id] = column[original]
      addComponent(world, id, component)
    }
  }
}
