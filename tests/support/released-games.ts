// The games of other people's that the fixtures were saved from. A change to their rules would change the records.
import { addComponent, hasComponent, removeEntity } from 'bitecs'
import { defineGame, EntityArray, extendGame, query, spawn } from 'myriad-arcade/engine'
import { game as breakout } from '../../src/games/breakout/game.ts'

/** Hunters follow hares by an entity field, and hares are born and die. */
export const chase = defineGame({
  id: 'chase',
  keys: ['hurry'],
  config: { births: { default: 0.3, min: 0, max: 1, live: true } },
  components: { position: { x: Float32Array }, hunter: { prey: EntityArray }, hare: {}, marked: {} },
  setup(world) {
    world.values.caught = 0
    for (let made = 0; made < 24; made++)
      spawn(world, { position: { x: world.random.below(60) }, ...(made % 6 === 3 ? { hunter: {} } : { hare: {} }) })
  },
  systems: {
    choosing(world) {
      const { hunter, hare, marked } = world.components
      const hares = query(world, [hare])
      for (const id of query(world, [hunter])) {
        if (hunter.prey[id] !== 0 || hares.length === 0) continue
        hunter.prey[id] = world.random.pick(hares)
        addComponent(world, hunter.prey[id], marked)
      }
    },
    hunting(world) {
      const { hunter, hare, position } = world.components
      for (const id of query(world, [hunter, position])) {
        const prey = hunter.prey[id]
        if (prey === 0 || !hasComponent(world, prey, hare)) continue
        const gap = position.x[prey] - position.x[id]
        position.x[id] += Math.sign(gap) * (world.held.has('hurry') ? 1.5 : 1)
        if (Math.abs(gap) > 2) continue
        removeEntity(world, prey)
        world.values.caught++
      }
    },
    breeding(world) {
      if (world.random.chance(world.config.births)) spawn(world, { position: { x: world.random.below(60) }, hare: {} })
    },
  },
})

export const gusty = extendGame(breakout, {
  id: 'gusty',
  config: { wind: { default: 0.01, min: -1, max: 1, live: true } },
  components: { blown: { ticks: Uint16Array } },
  systems: {
    gust: {
      before: 'paddleBounce',
      run(world) {
        const { ball, velocity, blown } = world.components
        for (const id of query(world, [ball, velocity])) {
          if (!world.random.chance(0.5)) continue
          velocity.x[id] += world.config.wind
          addComponent(world, id, blown)
          blown.ticks[id]++
        }
      },
    },
  },
})
