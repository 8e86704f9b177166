import { addComponent, addEntity } from 'bitecs'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'

/** For each component that an entity has, its place among the declared ones and its fields' values. */
type Pattern = { part: number; values: number[] }[]

const MAX_PATTERNS = 4096

/** The stress world of a game with no recipe for one: copies of the entities that it starts with, kept at one count. */
export class Crowd {
  private readonly patterns: Pattern[]

  constructor(
    { entities }: World,
    private readonly count: number,
  ) {
    const patternOf = (id: number): Pattern =>
      entities.declared.flatMap(({ masks, bit, fields }, part) =>
        masks[id] & bit ? [{ part, values: fields.map(({ column }) => column[id]) }] : [],
      )
    this.patterns = Array.from(entities.ids.list().subarray(-MAX_PATTERNS), patternOf)
    if (entities.count === 0)
      throw new InputError('This game starts with no entities to copy. Give it a "stress" recipe.')
  }

  topUp(world: World): void {
    const { ids, declared } = world.entities
    while (ids.count < this.count) {
      const id = addEntity(world)
      for (const { part, values } of this.patterns[(ids.count + world.tick) % this.patterns.length]) {
        const { fields, component } = declared[part]
        for (let index = 0; index < values.length; index++) fields[index].column[id] = values[index]
        addComponent(world, id, component)
      }
    }
  }
}
