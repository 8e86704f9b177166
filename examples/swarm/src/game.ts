import { addComponent, asBuffer, hasComponent } from 'bitecs'
import {
  atan2,
  cos,
  defineGame,
  despawn,
  emit,
  grid,
  keptCells,
  paintEntities,
  query,
  sin,
  spawn,
  type WorldOf,
} from 'myriad-arcade'
import { arenaOf, BREEDS, CELL } from './arena.ts'

export const RING_RADIUS = 110
export const UPGRADES = {
  rapid: 'Rapid fire: shoot more often.',
  spread: 'Spread: one more shot at a time.',
  embers: 'Embers: more shots set a fire.',
  boots: 'Boots: run faster.',
  heart: 'A heart: take one more bite.',
}
export type Upgrade = keyof typeof UPGRADES
const TICKS_TO_WIN = 5 * 60 * 60
const GEMS_FOR_A_RING = 12
const RADIUS = 6

/** A command that is given the two numbers of a stick, each from -100 to 100. */
const STICK = { args: 'X Y', check: (_: unknown, ...words: string[]) => words.every((word) => Math.abs(+word) <= 100) }

function tilt(stick: number[], x: string, y: string) {
  stick.splice(0, 2, Number(x), Number(y))
  return 'free' as const
}

const game = defineGame({
  id: 'swarm',
  rules: 2,
  components: {
    position: { x: Float32Array, y: Float32Array },
    velocity: { x: Float32Array, y: Float32Array },
    hero: {},
    chaser: { breed: Uint8Array, speed: Float32Array, health: Int16Array },
    bullet: { ticks: Uint8Array },
    burning: { ticks: Uint8Array },
    gem: {},
  },
  config: {
    hearts: { default: 5, min: 1, max: 1_000_000, help: 'Bites that you can take.' },
    pressure: { default: 1, min: 0, max: 99.9, live: true, help: 'How fast the swarm grows.' },
    chasers: { default: 6, min: 0, max: 1_000_000, help: 'The swarm at the start. Try 10,000.' },
  },
  legend: {
    maxSide: 128,
    entries: [
      { symbol: '.', name: 'floor', label: 'Floor' },
      { symbol: '#', name: 'wall', label: 'Wall' },
    ],
  },
  levels: import.meta.glob('../levels/*', { query: '?raw', eager: true }),
  resources: ({ config, level }) => ({
    values: {
      ...{ hearts: config.hearts, kills: 0, gems: 0, rank: 1, charge: GEMS_FOR_A_RING, safeUntil: 0 },
      ...{ move: [0, 0], aim: [0, 0], taken: [] as Upgrade[], offers: [] as Upgrade[] },
    },
    ...arenaOf(level),
  }),
  keys: ['fire'],
  commands: {
    move: { ...STICK, run: ({ values }, x, y) => tilt(values.move, x, y) },
    aim: { ...STICK, run: ({ values }, x, y) => tilt(values.aim, x, y) },
    choose: {
      args: 'NUMBER',
      run({ values }, number) {
        const upgrade = values.offers[Number(number) - 1]
        if (!upgrade) return 'none'
        values.taken.push(upgrade)
        values.offers = []
        if (upgrade === 'heart') values.hearts++
        return 'free'
      },
    },
  },
  pace: () => 60,
  isWaiting: ({ values }) => values.offers.length > 0,
  snapshotInterval: 300,
  setup(world) {
    spawn(world, { position: world.arena.start, velocity: {}, hero: {} })
    hatch(world, world.config.chasers)
  },
  // The first version called a rank a level, had no upgrades, and kept chasers beyond the edge of the field.
  migrate(world, saved) {
    if (!('level' in saved.values)) return
    const { position } = world.components
    world.values.rank = Number(saved.values.level)
    for (const id of query(world, [position])) {
      position.x[id] = Math.max(RADIUS, Math.min(world.arena.width * CELL - RADIUS, position.x[id]))
      position.y[id] = Math.max(RADIUS, Math.min(world.arena.height * CELL - RADIUS, position.y[id]))
    }
  },
  systems: {
    running(world) {
      const { position, velocity, hero } = world.components
      const [across, down] = world.values.move
      const scale = (2.2 + 0.3 * countOf(world, 'boots')) / Math.max(100, Math.sqrt(across * across + down * down))
      const heroes = query(world, [position, velocity, hero])
      for (const id of heroes) [velocity.x[id], velocity.y[id]] = [across * scale, down * scale]
      world.walls.move(heroes, position, velocity, RADIUS)
    },
    hatching(world) {
      const minutes = world.tick / 3600
      const wave = world.tick % 1200 === 0 ? 20 + 70 * minutes : 0
      hatch(world, (0.03 + 0.08 * minutes + wave) * world.config.pressure + world.random.unit())
    },
    chasing(world) {
      const { position, velocity, chaser, hero } = world.components
      const [quarry] = query(world, [position, hero])
      const ids = query(world, [position, velocity, chaser], asBuffer)
      world.walls.steer(ids, position, velocity, { x: position.x[quarry], y: position.y[quarry] }, chaser.speed)
      world.swarm.fill(ids, position.x, position.y).pushApart(2 * RADIUS, velocity, 0.3)
      world.walls.move(ids, position, velocity, RADIUS)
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
        if (world.tick % Math.max(4, 16 - 3 * countOf(world, 'rapid')) !== 0) continue
        // With no aim, as when the stick is at rest, the hero picks the nearest.
        const target = values.aim.some(Boolean) ? 0 : world.swarm.nearest(x, y, 220)
        const [across, down] = target ? [position.x[target] - x, position.y[target] - y] : values.aim
        const shots = across || down ? 1 + countOf(world, 'spread') : 0
        for (let shot = 0; shot < shots; shot++) {
          const angle = atan2(down, across) + 0.15 * (shot - (shots - 1) / 2)
          spawn(world, {
            position: { x, y },
            velocity: { x: 7 * cos(angle), y: 7 * sin(angle) },
            bullet: { ticks: 48 },
          })
        }
      }
    },
    hitting(world) {
      const { position, velocity, bullet, chaser } = world.components
      const { arena } = world
      for (const id of query(world, [position, velocity, bullet])) {
        position.x[id] += velocity.x[id]
        position.y[id] += velocity.y[id]
        const [column, row] = [Math.floor(position.x[id] / CELL), Math.floor(position.y[id] / CELL)]
        const isStopped = !grid.isInside(arena, column, row) || arena.cells[grid.cellAt(arena, column, row)] > 0
        const victim = isStopped ? 0 : world.swarm.nearest(position.x[id], position.y[id], 10)
        if (isStopped || victim || --bullet.ticks[id] === 0) despawn(world, id)
        if (!world.alive[victim]) continue
        if (world.random.chance(0.08 * (1 + countOf(world, 'embers')))) ignite(world, victim)
        else if (--chaser.health[victim] === 0) kill(world, victim)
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
        despawn(world, id)
        values.charge = Math.min(values.charge + 1, GEMS_FOR_A_RING)
        const rises = ++values.gems >= 3 * values.rank * values.rank
        if (rises) values.rank++
        emit(world, rises ? 'rank' : 'gem', position.x[taker], position.y[taker])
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
    offering({ values, random }) {
      if (values.taken.length >= values.rank - 1) return
      const all = Object.keys(UPGRADES) as Upgrade[]
      random.shuffle(all)
      values.offers = all.slice(0, 3)
    },
  },
  stats: ({ values: { hearts, kills, rank, charge }, tick }) => ({
    ...{ hearts, kills, rank, seconds: Math.ceil((TICKS_TO_WIN - tick) / 60) },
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
    const { arena } = world
    const focus = { x: position.x[centre], y: position.y[centre] }
    const nests = arena.nests.filter(({ opensAt }) => opensAt <= world.tick)
    const hud = { offers: [...world.values.offers], nests }
    Object.assign(frame, { width: arena.width * CELL, height: arena.height * CELL, focus, hud })
    keptCells(
      world,
      frame,
      'ground',
      { columns: arena.width, rows: arena.height, from: [arena] },
      ({ tiles, stride }) => {
        for (const [cell, entry] of arena.cells.entries())
          tiles[grid.yOf(arena, cell) * stride + grid.xOf(arena, cell)] = entry + 1
      },
    )
    paintEntities(world, frame, 'gems', query(world, [gem]), { ...position, tile: 5 })
    paintEntities(world, frame, 'chasers', query(world, [chaser], asBuffer), { ...moving, tile: chaser.breed, tint })
    paintEntities(world, frame, 'bullets', query(world, [bullet]), { ...moving, tile: 4 })
    paintEntities(world, frame, 'flames', query(world, [burning]).slice(0, 60), position)
    paintEntities(world, frame, 'heroes', query(world, [hero]), { ...position, fromX, fromY })
  },
})
export default game

type World = WorldOf<typeof game>

/** Chasers come from the nests that have opened. Later ones are quicker. */
function hatch(world: World, count: number): void {
  const { random, tick } = world
  const nests = count < 1 ? [] : world.arena.nests.filter(({ opensAt }) => opensAt <= tick)
  for (let left = count; left >= 1 && nests.length > 0; left--) {
    const { x, y, breed } = random.pick(nests)
    const { speed, health } = BREEDS[breed - 1]
    const position = { x: x + random.between(-8, 8), y: y + random.between(-8, 8) }
    const chaser = { breed, speed: speed * random.between(0.8, 1.2 + tick / 60_000), health }
    spawn(world, { position, velocity: {}, chaser })
  }
}

function countOf(world: World, upgrade: Upgrade): number {
  return world.values.taken.filter((taken) => taken === upgrade).length
}

function ignite(world: World, id: number): void {
  const { burning } = world.components
  if (!world.alive[id] || hasComponent(world, id, burning)) return
  addComponent(world, id, burning)
  burning.ticks[id] = 32
}

function kill(world: World, id: number): void {
  const [x, y] = [world.components.position.x[id], world.components.position.y[id]]
  despawn(world, id)
  emit(world, 'kill', x, y)
  if (world.random.chance(40 / (60 + Math.sqrt(40 * ++world.values.kills))))
    spawn(world, { position: { x, y }, gem: {} })
}
