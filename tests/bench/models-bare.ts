// The three models on bare typed arrays, with no engine, undo or checks. Each returns the figure that it is known for.
import { Random } from '../../src/engine/random.ts'

function shuffle(items: Int32Array, count: number, random: Random) {
  for (let index = count - 1; index > 0; index--) {
    const other = random.below(index + 1)
    const item = items[other]
    items[other] = items[index]
    items[index] = item
  }
}

export function bareSchelling({ residents, side, radius, needed }, seed: number, steps: number) {
  const random = new Random(`${seed}`)
  // A margin of empty cells spares the bounds checks.
  const stride = side + 2 * radius
  const groups = new Uint8Array(stride * stride)
  const [cells, order, happy] = [new Int32Array(residents), new Int32Array(residents), new Uint8Array(residents)]
  const emptyCell = () => {
    for (;;) {
      const cell = (random.below(side) + radius) * stride + random.below(side) + radius
      if (groups[cell] === 0) return cell
    }
  }
  for (let agent = 0; agent < residents; agent++) {
    cells[agent] = emptyCell()
    groups[cells[agent]] = 1 + (agent % 2)
    order[agent] = agent
  }
  for (let step = 0; step < steps; step++) {
    shuffle(order, residents, random)
    for (let index = 0; index < residents; index++) {
      const agent = order[index]
      const cell = cells[agent]
      const group = groups[cell]
      let alike = -1
      for (let row = cell - radius * stride; row <= cell + radius * stride; row += stride) {
        for (let other = row - radius; other <= row + radius; other++) alike += +(groups[other] === group)
      }
      happy[agent] = +(alike >= needed)
      if (alike >= needed) continue
      cells[agent] = emptyCell()
      groups[cells[agent]] = group
      groups[cell] = 0
    }
  }
  return happy.reduce((sum, flag) => sum + flag, 0) / residents
}

export function bareFlocking({ birds, side, vision, cohere, separate, match }, seed: number, steps: number) {
  const random = new Random(`${seed}`)
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float64Array(birds))
  const [order, next, previous, cellOf] = Array.from({ length: 4 }, () => new Int32Array(birds))
  const columns = Math.floor(side / vision)
  const scale = columns / side
  const firsts = new Int32Array(columns * columns).fill(-1)
  const link = (bird: number, cell: number) => {
    next[bird] = firsts[cell]
    previous[bird] = -1
    if (firsts[cell] >= 0) previous[firsts[cell]] = bird
    firsts[cell] = bird
    cellOf[bird] = cell
  }
  for (let bird = 0; bird < birds; bird++) {
    const heading = random.between(0, 2 * Math.PI)
    ;[x[bird], y[bird]] = [random.between(0, side), random.between(0, side)]
    ;[vx[bird], vy[bird], order[bird]] = [Math.cos(heading), Math.sin(heading), bird]
    link(bird, ((y[bird] * scale) | 0) * columns + ((x[bird] * scale) | 0))
  }
  const fly = (bird: number) => {
    const column = (x[bird] * scale) | 0
    const row = (y[bird] * scale) | 0
    let count = 0
    let turnX = 0
    let turnY = 0
    for (let near = row - 1; near <= row + 1; near++) {
      const lapY = near < 0 ? -1 : near >= columns ? 1 : 0
      const centreY = y[bird] - lapY * side
      for (let across = column - 1; across <= column + 1; across++) {
        const lapX = across < 0 ? -1 : across >= columns ? 1 : 0
        const centreX = x[bird] - lapX * side
        for (
          let other = firsts[(near - lapY * columns) * columns + across - lapX * columns];
          other >= 0;
          other = next[other]
        ) {
          const dx = x[other] - centreX
          const dy = y[other] - centreY
          const squared = dx * dx + dy * dy
          if (squared > vision * vision || other === bird) continue
          const pull = squared < 1 ? cohere - separate : cohere
          turnX += pull * dx + match * vx[other]
          turnY += pull * dy + match * vy[other]
          count++
        }
      }
    }
    const towardsX = vx[bird] + turnX / Math.max(count, 1)
    const towardsY = vy[bird] + turnY / Math.max(count, 1)
    const speed = Math.sqrt(towardsX * towardsX + towardsY * towardsY)
    x[bird] += vx[bird] = towardsX / speed
    y[bird] += vy[bird] = towardsY / speed
    x[bird] -= side * Math.floor(x[bird] / side)
    y[bird] -= side * Math.floor(y[bird] / side)
    const cell = ((y[bird] * scale) | 0) * columns + ((x[bird] * scale) | 0)
    if (cell === cellOf[bird]) return
    if (previous[bird] < 0) firsts[cellOf[bird]] = next[bird]
    else next[previous[bird]] = next[bird]
    if (next[bird] >= 0) previous[next[bird]] = previous[bird]
    link(bird, cell)
  }
  for (let step = 0; step < steps; step++) {
    shuffle(order, birds, random)
    for (let index = 0; index < birds; index++) fly(order[index])
  }
  return Math.hypot(...[vx, vy].map((axis) => axis.reduce((sum, part) => sum + part, 0) / birds))
}

export function bareWolfSheep({ side, regrowth, sheep, wolf }, seed: number, steps: number) {
  const random = new Random(`${seed}`)
  const room = 4 * side * side
  // A margin of cells that cannot be entered.
  const stride = side + 2
  const isOnField = new Uint8Array(stride * stride)
  const countdown = new Uint8Array(stride * stride)
  const offsets = Int32Array.of(-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
  const [firsts, next, order] = [new Int32Array(stride * stride), new Int32Array(room), new Int32Array(room)]
  const herdOf = ({ count, gain, fertility }) => {
    const [energy, fertilities, gains] = Array.from({ length: 3 }, () => new Float64Array(room))
    const herd = { count, cells: new Int32Array(room), energy, fertilities, gains }
    for (let agent = 0; agent < count; agent++) {
      herd.cells[agent] = (random.below(side) + 1) * stride + random.below(side) + 1
      ;[energy[agent], fertilities[agent], gains[agent]] = [1 + random.below(2 * gain), fertility, gain]
    }
    return herd
  }
  const [flock, pack] = [herdOf(sheep), herdOf(wolf)]
  for (let row = 1; row <= side; row++) {
    for (let cell = row * stride + 1; cell <= row * stride + side; cell++) {
      isOnField[cell] = 1
      countdown[cell] = random.chance(0.5) ? 0 : 1 + random.below(regrowth)
    }
  }
  /** The dead are given cell 0, and closed up afterwards. */
  const live = (herd: typeof flock, isSheep: boolean) => {
    const { count, cells, energy, fertilities, gains } = herd
    for (let agent = 0; agent < count; agent++) order[agent] = agent
    shuffle(order, count, random)
    for (let index = 0; index < count; index++) {
      const agent = order[index]
      let cell = cells[agent] + offsets[random.bits() >>> 29]
      while (isOnField[cell] === 0) cell = cells[agent] + offsets[random.bits() >>> 29]
      cells[agent] = cell
      energy[agent]--
      if (isSheep ? countdown[cell] === 0 : firsts[cell] >= 0) {
        energy[agent] += gains[agent]
        if (isSheep) countdown[cell] = regrowth
        else {
          flock.cells[firsts[cell]] = 0
          firsts[cell] = next[firsts[cell]]
        }
      }
      if (energy[agent] < (isSheep ? 1 : 0)) cells[agent] = 0
      else if (random.chance(fertilities[agent])) {
        const child = herd.count++
        cells[child] = cell
        energy[child] = energy[agent] /= 2
        fertilities[child] = fertilities[agent]
        gains[child] = gains[agent]
      }
    }
  }
  const dropDead = (herd: typeof flock) => {
    const { cells, energy, fertilities, gains } = herd
    let kept = 0
    for (let agent = 0; agent < herd.count; agent++) {
      cells[kept] = cells[agent]
      energy[kept] = energy[agent]
      fertilities[kept] = fertilities[agent]
      gains[kept] = gains[agent]
      kept += +(cells[agent] !== 0)
    }
    herd.count = kept
  }
  for (let step = 0; step < steps; step++) {
    live(flock, true)
    firsts.fill(-1)
    for (let agent = 0; agent < flock.count; agent++) {
      next[agent] = firsts[flock.cells[agent]]
      firsts[flock.cells[agent]] = agent
    }
    live(pack, false)
    dropDead(flock)
    dropDead(pack)
    for (let cell = 0; cell < countdown.length; cell++) countdown[cell] -= +(countdown[cell] > 0)
  }
  return flock.count
}
