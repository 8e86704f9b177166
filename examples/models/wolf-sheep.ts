// Wolves eat sheep, and sheep eat grass. The rules and sizes are those of JuliaDynamics/ABMFrameworksComparison.
import { asBuffer, hasComponent } from 'bitecs'
import { cellsOf, defineGame, despawn, entityGrid, paintEntities, query, shuffled, spawn, spawner } from 'myriad-arcade'

const animal = { energy: Float64Array, fertility: Float64Array, gain: Float64Array }

export default defineGame({
  id: 'wolf-sheep',
  components: { position: { x: Int16Array, y: Int16Array }, animal, sheep: {}, wolf: {} },
  config: {
    side: { default: 100, min: 2, max: 1000 },
    regrowth: { default: 10, min: 1, max: 255, live: true, help: 'Steps until eaten grass has grown again.' },
    effort: { default: 1, min: 0.5, max: 5, live: true, help: 'The energy that a step costs.' },
    sheep: { count: 1000, gain: 5, fertility: { default: 0.4, min: 0, max: 1 } },
    wolf: { count: 500, gain: 13, fertility: { default: 0.2, min: 0, max: 1 } },
  },
  // Each cell holds the steps until its grass is grown.
  resources: ({ config }) => ({ layers: { countdown: new Uint8Array(config.side * config.side) } }),
  pace: () => 20,
  setup(world) {
    const { config, random, layers } = world
    for (const kind of ['sheep', 'wolf'] as const) {
      const { count, gain, fertility } = config[kind]
      for (let made = 0; made < count; made++) {
        const position = { x: random.below(config.side), y: random.below(config.side) }
        spawn(world, { position, animal: { energy: 1 + random.below(2 * gain), fertility, gain }, [kind]: {} })
      }
    }
    layers.countdown.set(layers.countdown.map(() => (random.chance(0.5) ? 0 : 1 + random.below(config.regrowth))))
  },
  systems: {
    living(world) {
      const { config, random, components, layers } = world
      const { position, animal, sheep, wolf } = components
      const field = { width: config.side, height: config.side }
      const flock = entityGrid(world, [sheep], field)
      for (const kind of [sheep, wolf]) {
        const herd = kind === sheep ? flock : entityGrid(world, [wolf], field)
        const spawnChild = spawner(world, [position, animal, kind])
        for (const id of shuffled(world, [kind], asBuffer)) {
          const cell = herd.randomNeighbour(herd.cellOf(id))
          herd.move(id, cell)
          const hasMeal = kind === sheep ? layers.countdown[cell] === 0 : flock.at(cell) !== 0
          if (hasMeal && kind === sheep) layers.countdown[cell] = config.regrowth
          else if (hasMeal) despawn(world, flock.at(cell))
          animal.energy[id] += (hasMeal ? animal.gain[id] : 0) - config.effort
          if (animal.energy[id] < (kind === sheep ? 1 : 0)) despawn(world, id)
          else if (random.chance(animal.fertility[id])) {
            const child = spawnChild()
            animal.energy[child] = animal.energy[id] /= 2
            animal.fertility[child] = animal.fertility[id]
            animal.gain[child] = animal.gain[id]
            herd.move(child, cell)
          }
        }
      }
    },
    growing({ layers: { countdown } }) {
      for (let cell = 0; cell < countdown.length; cell++) countdown[cell] -= Number(countdown[cell] > 0)
    },
  },
  stats: (world) => ({
    sheep: query(world, [world.components.sheep], asBuffer).length,
    wolves: query(world, [world.components.wolf], asBuffer).length,
  }),
  paint(world, frame) {
    const { config, layers, components } = world
    const { position, wolf } = components
    frame.width = frame.height = config.side
    const { tiles, stride } = cellsOf(frame, 'field', config.side, config.side)
    for (const [cell, steps] of layers.countdown.entries())
      tiles[Math.floor(cell / config.side) * stride + (cell % config.side)] = steps === 0 ? 4 : 0
    const tile = (id: number) => (hasComponent(world, id, wolf) ? 2 : 1)
    const [x, y] = [position.x, position.y].map((axis) => (id: number) => axis[id] + 0.5)
    paintEntities(world, frame, 'animals', query(world, [position], asBuffer), { x, y, tile })
  },
})
