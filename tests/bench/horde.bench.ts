// 20,000 enemies that steer round walls to a moving hero, push apart and slide, beside the same on bare typed arrays.
import assert from 'node:assert/strict'
import { asBuffer } from 'bitecs'
import { createGame, defineGame, query, Random, SpatialIndex, spawn, Walls } from 'myriad-arcade'
import { compare } from './measure.ts'
import { figure, target } from './report.ts'

const [COUNT, SIDE, TICKS, RADIUS, SPEED, STRENGTH] = [20_000, 200, 200, 0.3, 0.08, 0.5]
const cells = Uint8Array.from(
  { length: SIDE * SIDE },
  (_, cell) => +((cell % SIDE) % 10 < 3 && Math.floor(cell / SIDE) % 10 < 3),
)
const random = new Random('horde')
const floor = [...cells.keys()].filter((cell) => cells[cell] === 0)
const starts = Array.from({ length: COUNT }, () => random.pick(floor)).map((cell) => ({
  x: (cell % SIDE) + random.between(RADIUS, 1 - RADIUS),
  y: Math.floor(cell / SIDE) + random.between(RADIUS, 1 - RADIUS),
}))
const heroAt = (tick: number) => ({ x: 80 + tick / 10, y: 105.5 })

const game = defineGame({
  id: 'horde',
  components: { position: { x: Float32Array, y: Float32Array }, velocity: { x: Float32Array, y: Float32Array } },
  resources: () => ({ walls: new Walls({ width: SIDE, height: SIDE }, cells), crowd: new SpatialIndex(1) }),
  pace: () => 60,
  setup(world) {
    for (const position of starts) spawn(world, { position, velocity: {} })
  },
  systems: {
    chasing(world) {
      const { position, velocity } = world.components
      const ids = query(world, [position, velocity], asBuffer)
      world.walls.steer(ids, position, velocity, heroAt(world.tick), SPEED)
      world.crowd.fill(ids, position.x, position.y).pushApart(2 * RADIUS, velocity, STRENGTH)
      world.walls.move(ids, position, velocity, RADIUS)
    },
  },
})

function bareHorde() {
  // A margin of wall spares the bounds checks.
  const stride = SIDE + 2
  const walls = new Uint8Array(stride * stride).fill(1)
  for (const cell of floor) walls[(Math.floor(cell / SIDE) + 1) * stride + (cell % SIDE) + 1] = 0
  const [x, y] = [Float32Array.from(starts, (at) => at.x + 1), Float32Array.from(starts, (at) => at.y + 1)]
  const [vx, vy, xs, ys] = Array.from({ length: 4 }, () => new Float32Array(COUNT))
  const [distances, queue, next] = Array.from({ length: 3 }, () => new Int32Array(walls.length))
  const [firsts, sorted, cellOf] = [new Int32Array(walls.length + 1), new Int32Array(COUNT), new Int32Array(COUNT)]
  let goal = -1
  const mapFrom = (cell: number) => {
    distances.fill(-1)[cell] = 0
    next.fill(0)
    queue[0] = cell
    for (let index = 0, end = 1; index < end; index++) {
      const from = queue[index]
      for (let way = 0; way < 4; way++) {
        const to = from + (way & 1 ? 1 : stride) * (way & 2 ? 1 : -1)
        if (walls[to] === 1 || distances[to] >= 0) continue
        distances[to] = distances[from] + 1
        queue[end++] = to
      }
    }
  }
  const stepDown = (cell: number) => {
    let best = cell
    for (let down = -stride; down <= stride; down += stride) {
      for (let across = -1; across <= 1; across++) {
        const other = cell + down + across
        if ((walls[other] | walls[cell + down] | walls[cell + across]) === 0 && distances[other] < distances[best])
          best = other
      }
    }
    return best
  }
  const steer = (heroX: number, heroY: number) => {
    firsts.fill(0)
    for (let id = 0; id < COUNT; id++) {
      const cell = (y[id] | 0) * stride + (x[id] | 0)
      cellOf[id] = cell
      firsts[cell]++
      next[cell] ||= stepDown(cell)
      const row = (next[cell] / stride) | 0
      const dx = (next[cell] === goal ? heroX : next[cell] - row * stride + 0.5) - x[id]
      const dy = (next[cell] === goal ? heroY : row + 0.5) - y[id]
      const share = SPEED / (Math.sqrt(dx * dx + dy * dy) || 1)
      vx[id] = dx * share
      vy[id] = dy * share
    }
  }
  const push = (entry: number, start: number, end: number) => {
    for (let other = start; other < end; other++) {
      const dx = xs[other] - xs[entry]
      const dy = ys[other] - ys[entry]
      const squared = dx * dx + dy * dy
      if (squared >= 4 * RADIUS * RADIUS || squared === 0) continue
      const gap = Math.sqrt(squared)
      const share = ((STRENGTH / 2) * (2 * RADIUS - gap)) / gap
      vx[sorted[entry]] -= dx * share
      vy[sorted[entry]] -= dy * share
      vx[sorted[other]] += dx * share
      vy[sorted[other]] += dy * share
    }
  }
  const pushApart = () => {
    for (let cell = 1; cell < firsts.length; cell++) firsts[cell] += firsts[cell - 1]
    for (let id = COUNT - 1; id >= 0; id--) {
      const entry = --firsts[cellOf[id]]
      sorted[entry] = id
      xs[entry] = x[id]
      ys[entry] = y[id]
    }
    for (let entry = 0; entry < COUNT; entry++) {
      const cell = cellOf[sorted[entry]]
      push(entry, entry + 1, firsts[cell + 2])
      push(entry, firsts[cell + stride - 1], firsts[cell + stride + 2])
    }
  }
  const slide = () => {
    for (let id = 0; id < COUNT; id++) {
      const squared = vx[id] * vx[id] + vy[id] * vy[id]
      const steps = squared > 0.81 * RADIUS * RADIUS ? Math.ceil(Math.sqrt(squared) / (0.9 * RADIUS)) : 1
      let atX = x[id]
      let atY = y[id]
      for (let step = 0; step < steps; step++) {
        atX += vx[id] / steps
        atY += vy[id] / steps
        const cell = (atY | 0) * stride + (atX | 0)
        const cornerX = (atX + 0.5) | 0
        const cornerY = (atY + 0.5) | 0
        const sideX = 2 * (cornerX - (atX | 0)) - 1
        const sideY = 2 * (cornerY - (atY | 0)) - 1
        const gapX = sideX * (cornerX - atX)
        const gapY = sideY * (cornerY - atY)
        const beside = walls[cell + sideX]
        const beyond = walls[cell + sideY * stride]
        if (beside === 1 && gapX < RADIUS) atX = cornerX - sideX * RADIUS
        if (beyond === 1 && gapY < RADIUS) atY = cornerY - sideY * RADIUS
        if ((beside | beyond) === 1 || walls[cell + sideY * stride + sideX] === 0) continue
        const gap = Math.sqrt(gapX * gapX + gapY * gapY)
        if (gap >= RADIUS) continue
        atX = cornerX - (sideX * gapX * RADIUS) / gap
        atY = cornerY - (sideY * gapY * RADIUS) / gap
      }
      x[id] = atX
      y[id] = atY
    }
  }
  for (let tick = 1; tick <= TICKS; tick++) {
    const hero = heroAt(tick)
    const cell = ((hero.y + 1) | 0) * stride + ((hero.x + 1) | 0)
    if (cell !== goal) mapFrom(cell)
    goal = cell
    steer(hero.x + 1, hero.y + 1)
    pushApart()
    slide()
  }
  return meanDistance(
    x.map((at) => at - 1),
    y.map((at) => at - 1),
  )
}

function meanDistance(x: Float32Array, y: Float32Array) {
  const hero = heroAt(TICKS)
  return x.reduce((sum, _, id) => sum + Math.hypot(x[id] - hero.x, y[id] - hero.y), 0) / COUNT
}

export function measure() {
  let [session, bareDistance] = [undefined, 0]
  const engine = () => {
    session = createGame(game)
    session.tick(TICKS)
  }
  const bare = () => {
    bareDistance = bareHorde()
  }
  const ms = compare({ engine, bare }, { rounds: 7, warmUp: 2 })
  const { x, y } = session.world.components.position
  const distance = meanDistance(x.subarray(1, COUNT + 1), y.subarray(1, COUNT + 1))
  assert(Math.abs(distance - bareDistance) < 0.2, `The hordes end ${distance} and ${bareDistance} from the hero.`)
  figure('A tick of 20,000 enemies, set-up and undo included', ms.engine / TICKS, 'ms')
  target(`  against a bare loop's ${(ms.bare / TICKS).toPrecision(3)} ms`, ms.engine / ms.bare, '×', { atMost: 1.5 })
}
