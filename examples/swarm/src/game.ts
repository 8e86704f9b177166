import { addComponent, asBuffer, hasComponent, removeEntity } from 'bitecs'
import type { WorldOf } from 'myriad-arcade'
import { atan2, cos, defineGame, emit, paintEntities, query, SpatialIndex, sin, spawn } from 'myriad-arcade'

export const SIDE = 1000
export const RING_RADIUS = 110
const TICKS_TO_WIN = 5 * 60 * 60
const GEMS_FOR_A_RING = 12
/** By tile number, from 1: the beetle, the wasp and the brute. */
const BREEDS = [
  { speed: 0.9, agility: 0.04, health: 1 },
  { speed: 2.1, agility: 0.012, health: 1 },
  { speed: 0.7, agility: 0.05, health: 7 },
]

const game = defineGame({
  id: 'swarm',
  components: {
    position: { x: Float32Array, y: Float32Array },
    velocity: { x: Float32Array, y: Float32Array },
    hero: {},
    chaser: { breed: Uint8Array, speed: Float32Array, agility: Float32Array, health: Int16Array },
    bullet: { ticks: Uint8Array },
    burning: { ticks: Uint8Array },
    gem: {},
  },
  config: {
    hearts: { default: 5, min: 1, max: 1_000_000, help: 'Bites that you can take.' },
    pressure: { default: 1, min: 0, max: 99.9, live: true, help: 'How fast the swarm grows.' },
    chasers: { default: 6, min: 0, max: 1_000_000, help: 'The swarm at the start. Try 10,000.' },
  },
  resources: ({ config }) => ({
    values: { hearts: config.hearts, kills: 0, gems: 0, level: 1, charge: GEMS_FOR_A_RING, safeUntil: 0 },
    swarm: new SpatialIndex(24),
  }),
  keys: ['up', 'down', 'left', 'right', 'fire'],
  pace: () => 60,
  snapshotInterval: 300,
  setup(world) {
    spawn(world, { position: { x: SIDE / 2, y: SIDE / 2 }, velocity: {}, hero: {} })
    for (let made = 0; made < world.config.chasers; made++) hatch(world, 0)
  },
  systems: {
    steering(world) {
      const { position, velocity, hero } = world.components
      const across = Number(world.held.has('right')) - Number(world.held.has('left'))
      const down = Number(world.held.has('down')) - Number(world.held.has('up'))
      const speed = across && down ? 1.7 : 2.4
      for (const id of query(world, [position, velocity, hero])) {
        velocity.x[id] = Math.max(8 - position.x[id], Math.min(SIDE - 8 - position.x[id], across * speed))
        velocity.y[id] = Math.max(8 - position.y[id], Math.min(SIDE - 8 - position.y[id], down * speed))
      }
    },
    hatching(world) {
      const minutes = world.tick / 3600
      const wave = world.tick % 1200 === 0 ? 20 + 70 * minutes : 0
      const due = (0.03 + 0.08 * minutes + wave) * world.config.pressure
      for (let left = due + world.random.unit(); left >= 1; left--) hatch(world, minutes)
    },
    chasing(world) {
      const { position, velocity, chaser, hero } = world.components
      const [quarry] = query(world, [position, hero])
      const ids = query(world, [position, velocity, chaser], asBuffer)
      for (let index = 0; quarry && index < ids.length; index++) {
        const id = ids[index]
        const dx = position.x[quarry] - position.x[id]
        const dy = position.y[quarry] - position.y[id]
        const scale = chaser.speed[id] / (Math.sqrt(dx * dx + dy * dy) + 1)
        velocity.x[id] += (dx * scale - velocity.x[id]) * chaser.agility[id]
        velocity.y[id] += (dy * scale - velocity.y[id]) * chaser.agility[id]
      }
    },
    moving(world) {
      const { position, velocity, chaser } = world.components
      const ids = query(world, [position, velocity], asBuffer)
      for (let index = 0; index < ids.length; index++) {
        position.x[ids[index]] += velocity.x[ids[index]]
        position.y[ids[index]] += velocity.y[ids[index]]
      }
      world.swarm.fill(query(world, [position, chaser], asBuffer), position.x, position.y)
    },
    shooting(world) {
      const { position, hero } = world.components
      const { values } = world
      for (const id of query(world, [position, hero])) {
        const [x, y] = [position.x[id], position.y[id]]
        if (world.held.has('fire') && values.charge >= GEMS_FOR_A_RING) {
          values.charge = 0
          for (const victim of world.swarm.near(x, y, RING_RADIUS)) ignite(world, victim)
          emit(world, 'ring', x, y)
        }
        const target = world.tick % Math.max(6, 26 - 2 * values.level) === 0 && world.swarm.nearest(x, y, 220)
        const shots = target ? Math.ceil(values.level / 3) : 0
        for (let shot = 0; target && shot < shots; shot++) {
          const angle = atan2(position.y[target] - y, position.x[target] - x) + 0.2 * (shot - (shots - 1) / 2)
          spawn(world, {
            position: { x, y },
            velocity: { x: 7 * cos(angle), y: 7 * sin(angle) },
            bullet: { ticks: 36 },
          })
        }
      }
    },
    hitting(world) {
      const { position, bullet, chaser } = world.components
      for (const id of query(world, [position, bullet])) {
        const victim = world.swarm.nearest(position.x[id], position.y[id], 10)
        if (victim || --bullet.ticks[id] === 0) removeEntity(world, id)
        if (victim && world.random.chance(0.12)) ignite(world, victim)
        else if (victim && --chaser.health[victim] === 0) kill(world, victim)
      }
    },
    // Fire leaps to neighbours, so it pays to herd the swarm tight.
    burning(world) {
      const { position, burning } = world.components
      for (const id of query(world, [position, burning])) {
        if (--burning.ticks[id] === 20)
          for (const next of world.swarm.near(position.x[id], position.y[id], 17, 6)) ignite(world, next)
        if (burning.ticks[id] === 0) kill(world, id)
      }
    },
    gathering(world) {
      const { position, gem, hero } = world.components
      const { values } = world
      const [taker] = query(world, [position, hero])
      for (const id of taker ? query(world, [position, gem]) : []) {
        const [dx, dy] = [position.x[taker] - position.x[id], position.y[taker] - position.y[id]]
        if (dx * dx + dy * dy > 60 * 60) continue
        position.x[id] += dx / 5
        position.y[id] += dy / 5
        if (dx * dx + dy * dy > 16 * 16) continue
        removeEntity(world, id)
        values.charge = Math.min(values.charge + 1, GEMS_FOR_A_RING)
        const rises = ++values.gems >= 3 * values.level * values.level
        if (rises && ++values.level % 3 === 0) values.hearts++
        emit(world, rises ? 'level' : 'gem', position.x[taker], position.y[taker])
      }
    },
    biting(world) {
      const { position, hero } = world.components
      if (world.tick >= TICKS_TO_WIN) world.status = 'won'
      for (const id of query(world, [position, hero])) {
        if (world.tick < world.values.safeUntil || !world.swarm.nearest(position.x[id], position.y[id], 9)) continue
        world.values.safeUntil = world.tick + 90
        emit(world, 'bite', position.x[id], position.y[id])
        if (--world.values.hearts === 0) world.status = 'lost'
      }
    },
  },
  stats: ({ values: { hearts, kills, level, charge }, tick }) => ({
    ...{ hearts, kills, level, seconds: Math.ceil((TICKS_TO_WIN - tick) / 60) },
    fire: charge < GEMS_FOR_A_RING ? `${charge}/${GEMS_FOR_A_RING}` : 'ready',
  }),
  paint(world, frame) {
    const { position, velocity, hero, chaser, bullet, burning, gem } = world.components
    const angle = (id: number): number => Math.atan2(velocity.y[id], velocity.x[id])
    const fromX = (id: number): number => position.x[id] - velocity.x[id]
    const fromY = (id: number): number => position.y[id] - velocity.y[id]
    const moving = { ...position, fromX, fromY, angle }
    const tint = (id: number): number => (burning.ticks[id] ? 0xff7030 : 0xffffff)
    const [centre] = query(world, [position, hero])
    Object.assign(frame, { width: SIDE, height: SIDE, focus: { x: position.x[centre], y: position.y[centre] } })
    paintEntities(world, frame, 'gems', query(world, [gem]), { ...position, tile: 5 })
    paintEntities(world, frame, 'chasers', query(world, [chaser], asBuffer), { ...moving, tile: chaser.breed, tint })
    paintEntities(world, frame, 'bullets', query(world, [bullet]), { ...moving, tile: 4 })
    paintEntities(world, frame, 'flames', query(world, [burning]).slice(0, 60), position)
    paintEntities(world, frame, 'heroes', query(world, [hero]), { ...position, fromX, fromY })
  },
})
export default game

type World = WorldOf<typeof game>

/** A chaser comes in from beyond the edge. Later ones are quicker, and more often wasps and brutes. */
function hatch(world: World, minutes: number): void {
  const { random } = world
  const breed = random.chance(0.08 * minutes) ? 2 + random.below(2) : 1
  const { speed, agility, health } = BREEDS[breed - 1]
  const [angle, distance] = [random.between(0, 2 * Math.PI), SIDE * random.between(0.55, 0.7)]
  const position = { x: SIDE / 2 + distance * cos(angle), y: SIDE / 2 + distance * sin(angle) }
  const chaser = { breed, speed: speed * random.between(0.8, 1.2 + 0.06 * minutes), agility, health }
  spawn(world, { position, velocity: {}, chaser })
}

function ignite(world: World, id: number): void {
  const { burning } = world.components
  if (!world.alive[id] || hasComponent(world, id, burning)) return
  addComponent(world, id, burning)
  burning.ticks[id] = 32
}

function kill(world: World, id: number): void {
  const [x, y] = [world.components.position.x[id], world.components.position.y[id]]
  removeEntity(world, id)
  emit(world, 'kill', x, y)
  if (world.random.chance(40 / (60 + Math.sqrt(40 * ++world.values.kills))))
    spawn(world, { position: { x, y }, gem: {} })
}
