import {
  addComponent,
  addEntity,
  createWorld,
  getAllEntities,
  getEntityComponents,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs'
import { expect, test } from 'vitest'
import { addLeanEntity, makeLean } from '../../src/engine/ecs/lean-entities.ts'

const [position, ghost, angry] = ['position', 'ghost', 'angry'].map((name) => ({ name }))

function tour(world, add) {
  const ids = [
    add(world, [position, ghost]),
    add(world, [position, ghost]),
    add(world, [position]),
    add(world, [ghost]),
  ]
  addComponent(world, ids[0], angry)
  removeComponent(world, ids[1], ghost)
  removeEntity(world, ids[3])
  ids.push(add(world, [angry]), addEntity(world, position))
  return {
    all: [...getAllEntities(world)].sort(),
    components: ids.map((id) => getEntityComponents(world, id)),
    queries: [position, ghost, angry].map((component) => [...query(world, [component])].sort()),
  }
}

test('bitECS cannot tell a lean entity from any other', () => {
  const lean = createWorld()
  makeLean(lean)
  const expected = tour(createWorld(), (world, components) => addEntity(world, ...components))
  expect(expected.components[0]).toEqual([position, ghost, angry])
  expect(tour(lean, addLeanEntity)).toEqual(expected)
})
