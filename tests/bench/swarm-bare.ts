// The swarm's rules for a hero who stands still, with no entities, queries, events or history.
import { Random } from '../../src/engine/random.ts'
import { atan2, cos, sin } from '../../src/engine/space/angles.ts'
import { SpatialIndex } from '../../src/engine/space/spatial-index.ts'

const ROOM = 20_000
const CENTRE = 500
const BREEDS = [
  [0.9, 0.04, 1],
  [2.1, 0.012, 1],
  [0.7, 0.05, 7],
]
const { fround } = Math

export function bareSwarm(world) {
  const { position, chaser } = world.components
  const random = new Random('')
  random.state.set(world.random.state)
  const values = { ...world.values }
  // The hero is entity 1, and the chasers follow.
  const copy = (column) => column.slice(0, ROOM)
  const [x, y, speed, agility, health] = [position.x, position.y, chaser.speed, chaser.agility, chaser.health].map(copy)
  const [vx, vy, burning] = [new Float32Array(ROOM), new Float32Array(ROOM), new Uint8Array(ROOM)]
  const living = Int32Array.from({ length: ROOM }, (_, index) => index + 2)
  const swarm = new SpatialIndex(24)
  let count = world.config.chasers
  let nextId = count + 2
  let [bullets, gems, fires] = [[], [], []]
  let tick = 0

  function hatch(minutes: number) {
    const breed = BREEDS[random.chance(0.08 * minutes) ? 1 + random.below(2) : 0]
    const [angle, distance] = [random.between(0, 2 * Math.PI), 1000 * random.between(0.55, 0.7)]
    const id = nextId++
    living[count++] = id
    x[id] = CENTRE + distance * cos(angle)
    y[id] = CENTRE + distance * sin(angle)
    speed[id] = breed[0] * random.between(0.8, 1.2 + 0.06 * minutes)
    agility[id] = breed[1]
    health[id] = breed[2]
  }

  function move() {
    let kept = 0
    for (let index = 0; index < count; index++) {
      const id = living[index]
      if (health[id] <= 0) continue
      living[kept++] = id
      const dx = CENTRE - x[id]
      const dy = CENTRE - y[id]
      const scale = speed[id] / (Math.sqrt(dx * dx + dy * dy) + 1)
      vx[id] += (dx * scale - vx[id]) * agility[id]
      vy[id] += (dy * scale - vy[id]) * agility[id]
      x[id] += vx[id]
      y[id] += vy[id]
    }
    count = kept
    for (const bullet of bullets)
      Object.assign(bullet, { x: fround(bullet.x + bullet.vx), y: fround(bullet.y + bullet.vy) })
    swarm.fill(living.subarray(0, count), x, y)
  }

  function ignite(id: number) {
    if (health[id] <= 0 || burning[id]) return
    burning[id] = 32
    fires.push(id)
  }

  function kill(id: number) {
    health[id] = 0
    if (random.chance(40 / (60 + Math.sqrt(40 * ++values.kills)))) gems.push({ x: x[id], y: y[id] })
  }

  function shoot() {
    const target = tick % Math.max(6, 26 - 2 * values.level) === 0 && swarm.nearest(CENTRE, CENTRE, 220)
    const shots = target ? Math.ceil(values.level / 3) : 0
    for (let shot = 0; shot < shots; shot++) {
      const angle = atan2(y[target] - CENTRE, x[target] - CENTRE) + 0.2 * (shot - (shots - 1) / 2)
      bullets.push({ x: CENTRE, y: CENTRE, vx: fround(7 * cos(angle)), vy: fround(7 * sin(angle)), ticks: 36 })
    }
    bullets = bullets.filter((bullet) => {
      const victim = swarm.nearest(bullet.x, bullet.y, 10)
      if (victim && random.chance(0.12)) ignite(victim)
      else if (victim && --health[victim] === 0) kill(victim)
      return !victim && --bullet.ticks > 0
    })
  }

  function burn() {
    fires = fires.filter((id) => health[id] > 0).sort((one, other) => one - other)
    for (const id of fires.slice()) {
      if (--burning[id] === 20) for (const next of swarm.near(x[id], y[id], 17, 6)) ignite(next)
      if (burning[id] === 0) kill(id)
    }
  }

  function gather(gem) {
    const [dx, dy] = [CENTRE - gem.x, CENTRE - gem.y]
    if (dx * dx + dy * dy > 60 * 60) return true
    Object.assign(gem, { x: fround(gem.x + dx / 5), y: fround(gem.y + dy / 5) })
    if (dx * dx + dy * dy > 16 * 16) return true
    if (++values.gems >= 3 * values.level * values.level && ++values.level % 3 === 0) values.hearts++
    return false
  }

  function play(ticks: number) {
    while (tick < ticks) {
      const minutes = ++tick / 3600
      for (let left = 0.03 + 0.08 * minutes + random.unit(); left >= 1; left--) hatch(minutes)
      move()
      shoot()
      burn()
      gems = gems.filter(gather)
      if (tick < values.safeUntil || !swarm.nearest(CENTRE, CENTRE, 9)) continue
      values.safeUntil = tick + 90
      values.hearts--
    }
  }
  return { play, values, random }
}
