import { defineGame, despawn, emit, paintEntities, query, spawn } from 'myriad-arcade'

export const WIDTH = 400
export const HEIGHT = 400
export const BUCKET_WIDTH = 64

export default defineGame({
  id: 'rain',
  components: {
    position: { x: Float32Array, y: Float32Array },
    drop: { speed: Float32Array },
    bucket: {},
  },
  // Each key appears in the Tuning panel, in links and as `--set`. A live one changes without a restart.
  config: {
    rainfall: { default: 0.02, min: 0, max: 1, live: true, help: 'The chance of a new drop in each tick.' },
    bucketSpeed: { default: 6, min: 1, max: 20, live: true, help: 'Pixels a tick.' },
    lives: { default: 5, min: 1, max: 1_000_000, help: 'How many drops you may miss.' },
    storm: { default: 0, min: 0, max: 1_000_000, help: 'Drops at the start. Try 100,000.' },
  },
  resources: ({ config }) => ({ values: { caught: 0, lives: config.lives } }),
  keys: ['left', 'right'],
  pace: () => 60,

  setup(world) {
    const { config, random } = world
    spawn(world, { position: { x: WIDTH / 2, y: HEIGHT - 12 }, bucket: {} })
    for (let made = 0; made < config.storm; made++) {
      spawn(world, { position: { x: random.between(0, WIDTH), y: random.between(0, HEIGHT / 2) }, drop: { speed: 1 } })
    }
  },

  // One tick, in this order. Keep all state in the world, and undo, saves and replays work by themselves.
  systems: {
    steering(world) {
      const { position, bucket } = world.components
      const step = (Number(world.held.has('right')) - Number(world.held.has('left'))) * world.config.bucketSpeed
      for (const id of query(world, [position, bucket])) {
        position.x[id] = Math.max(BUCKET_WIDTH / 2, Math.min(WIDTH - BUCKET_WIDTH / 2, position.x[id] + step))
      }
    },
    raining(world) {
      const { config, random, values } = world
      if (!random.chance(config.rainfall)) return
      spawn(world, { position: { x: random.between(8, WIDTH - 8) }, drop: { speed: 2 + values.caught / 25 } })
    },
    falling(world) {
      const { position, drop } = world.components
      for (const id of query(world, [position, drop])) position.y[id] += drop.speed[id]
    },
    landing(world) {
      const { position, drop, bucket } = world.components
      const buckets = query(world, [position, bucket])
      for (const id of query(world, [position, drop])) {
        if (position.y[id] < HEIGHT - 20) continue
        const isCaught = buckets.some((pail) => Math.abs(position.x[pail] - position.x[id]) <= BUCKET_WIDTH / 2)
        emit(world, isCaught ? 'caught' : 'missed', position.x[id], position.y[id])
        despawn(world, id)
        if (isCaught) world.values.caught++
        else if (world.values.lives > 0 && --world.values.lives === 0) world.status = 'lost'
      }
    },
  },

  stats: ({ values }) => ({ ...values }),
  paint(world, frame) {
    const { position, drop, bucket } = world.components
    Object.assign(frame, { width: WIDTH, height: HEIGHT })
    paintEntities(world, frame, 'drops', query(world, [position, drop]), position)
    paintEntities(world, frame, 'buckets', query(world, [position, bucket]), position)
  },
})
