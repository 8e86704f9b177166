import { addComponent, addEntity, Not, removeEntity } from 'bitecs'
import { query } from '../../src/engine/ecs/query.ts'
import { defineGame } from '../../src/engine/simulation/define-game.ts'

/** A whole game in four keys. */
export const embers = defineGame({
  id: 'embers',
  components: { fuel: { left: Uint8Array }, burning: {} },
  setup(world) {
    const { fuel } = world.components
    for (let made = 0; made < 100; made++) {
      const id = addEntity(world)
      addComponent(world, id, fuel)
      fuel.left[id] = 1 + world.random.below(9)
    }
  },
  systems: {
    ignite(world) {
      const { fuel, burning } = world.components
      for (const id of query(world, [fuel, Not(burning)]))
        if (world.random.chance(0.1)) addComponent(world, id, burning)
    },
    burn(world) {
      const { fuel, burning } = world.components
      for (const id of query(world, [fuel, burning])) if (--fuel.left[id] === 0) removeEntity(world, id)
    },
  },
})
