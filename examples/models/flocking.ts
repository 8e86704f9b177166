// Birds that keep near, apart and alike. The rules and sizes are those of JuliaDynamics/ABMFrameworksComparison.
import { asBuffer } from 'bitecs'
import { atan2, cos, defineGame, paintEntities, query, SpatialIndex, shuffled, sin, spawn } from 'myriad-arcade'

const weight = (value: number, help: string) => ({ default: value, min: 0, max: 1, live: true, help })

export default defineGame({
  id: 'flocking',
  components: { position: { x: Float64Array, y: Float64Array }, velocity: { x: Float64Array, y: Float64Array } },
  config: {
    birds: { default: 400, min: 1, max: 1_000_000 },
    side: { default: 150, min: 10, max: 10_000 },
    vision: { default: 15, min: 1, max: 50, live: true, help: 'How far a bird sees.' },
    cohere: weight(0.03, 'How much it steers towards those that it sees.'),
    separate: weight(0.015, 'How much it steers away from those nearer than 1.'),
    match: weight(0.05, 'How much it copies their heading.'),
  },
  size: ({ birds }) => ({ entities: birds, cells: 0 }),
  resources: ({ config: { side, vision } }) => ({
    sky: new SpatialIndex(vision, { wrap: { width: side, height: side } }),
  }),
  pace: () => 30,
  setup(world) {
    const { random, config } = world
    for (let made = 0; made < config.birds; made++) {
      const heading = random.between(0, 2 * Math.PI)
      const position = { x: random.between(0, config.side), y: random.between(0, config.side) }
      spawn(world, { position, velocity: { x: cos(heading), y: sin(heading) } })
    }
  },
  systems: {
    flying(world) {
      const { position, velocity } = world.components
      const { vision, cohere, separate, match } = world.config
      const birds = shuffled(world, [position, velocity], asBuffer)
      const sky = world.sky.fill(birds, position.x, position.y)
      for (const id of birds) {
        const { count, ids, dx, dy } = sky.neighboursOf(id, vision)
        let turnX = 0
        let turnY = 0
        for (let index = 0; index < count; index++) {
          const pull = dx[index] * dx[index] + dy[index] * dy[index] < 1 ? cohere - separate : cohere
          turnX += pull * dx[index] + match * velocity.x[ids[index]]
          turnY += pull * dy[index] + match * velocity.y[ids[index]]
        }
        const x = velocity.x[id] + turnX / Math.max(count, 1)
        const y = velocity.y[id] + turnY / Math.max(count, 1)
        const speed = Math.sqrt(x * x + y * y) || 1
        position.x[id] += velocity.x[id] = x / speed
        position.y[id] += velocity.y[id] = y / speed
        sky.move(id)
      }
    },
  },
  // The length of the mean velocity: 1 if all fly one way, and near 0 if they fly every way.
  stats(world) {
    const { velocity } = world.components
    const birds = query(world, [velocity], asBuffer)
    const [x, y] = [velocity.x, velocity.y].map((axis) => birds.reduce((sum, id) => sum + axis[id], 0) / birds.length)
    return { alignment: Math.sqrt(x * x + y * y) }
  },
  paint(world, frame) {
    const { position, velocity } = world.components
    frame.width = frame.height = world.config.side
    // Each heading has its own colour, so flocks stand out.
    const tile = (id: number) => 1 + Math.floor(((atan2(velocity.y[id], velocity.x[id]) / Math.PI + 1) * 3) % 6)
    paintEntities(world, frame, 'birds', query(world, [position], asBuffer), { ...position, tile })
  },
})
