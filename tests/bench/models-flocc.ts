// The three models on flocc, through its documented API. Its GridEnvironment holds one agent to a cell and always wraps,
// and its KDTree neither wraps nor follows a move within a step, so each keeps its agents' cells in arrays of its own.
import { Agent, Environment, utils } from 'flocc'

const IN_RANDOM_ORDER = { randomizeOrder: true }
const below = (bound: number) => Math.floor(utils.uniform() * bound)
const leave = (agents: Agent[], agent: Agent) => agents.splice(agents.indexOf(agent), 1)

export function floccSchelling({ residents, side, radius, needed }, seed: number, steps: number) {
  utils.seed(seed)
  const environment = new Environment({ width: side, height: side, torus: false })
  const cells: (Agent | null)[] = Array(side * side).fill(null)
  const settle = (agent: Agent) => {
    let cell = below(side * side)
    while (cells[cell]) cell = below(side * side)
    cells[cell] = agent
    agent.set({ x: cell % side, y: Math.floor(cell / side) })
  }
  const tick = (agent: Agent) => {
    const { x, y, group } = agent.getData()
    let alike = -1
    for (let row = Math.max(0, y - radius); row <= Math.min(side - 1, y + radius); row++) {
      for (let column = Math.max(0, x - radius); column <= Math.min(side - 1, x + radius); column++)
        if (cells[row * side + column]?.get('group') === group) alike++
    }
    agent.set('happy', alike >= needed)
    if (alike >= needed) return
    settle(agent)
    cells[y * side + x] = null
  }
  for (let made = 0; made < residents; made++) {
    const agent = new Agent({ group: made % 2, happy: false, tick })
    environment.addAgent(agent)
    settle(agent)
  }
  for (let step = 0; step < steps; step++) environment.tick(IN_RANDOM_ORDER)
  return environment.stat('happy').filter(Boolean).length / residents
}

export function floccFlocking({ birds, side, vision, cohere, separate, match }, seed: number, steps: number) {
  utils.seed(seed)
  const environment = new Environment({ width: side, height: side, torus: true })
  const columns = Math.floor(side / vision)
  const cells: Agent[][] = Array.from({ length: columns * columns }, () => [])
  const cellAt = (x: number, y: number, across = 0, down = 0) =>
    cells[
      ((Math.floor((y * columns) / side) + down + columns) % columns) * columns +
        ((Math.floor((x * columns) / side) + across + columns) % columns)
    ]
  const offset = (gap: number) => gap - side * Math.round(gap / side)
  const tick = (agent: Agent) => {
    const { x, y, vx, vy } = agent.getData()
    let [count, turnX, turnY] = [0, 0, 0]
    for (let near = 0; near < 9; near++) {
      for (const other of cellAt(x, y, (near % 3) - 1, Math.floor(near / 3) - 1)) {
        const data = other.getData()
        const [dx, dy] = [offset(data.x - x), offset(data.y - y)]
        if (other === agent || dx * dx + dy * dy > vision * vision) continue
        const pull = dx * dx + dy * dy < 1 ? cohere - separate : cohere
        turnX += pull * dx + match * data.vx
        turnY += pull * dy + match * data.vy
        count++
      }
    }
    const [towardsX, towardsY] = [vx + turnX / Math.max(count, 1), vy + turnY / Math.max(count, 1)]
    const speed = Math.sqrt(towardsX * towardsX + towardsY * towardsY)
    leave(cellAt(x, y), agent)
    agent.set({ x: x + towardsX / speed, y: y + towardsY / speed, vx: towardsX / speed, vy: towardsY / speed })
    cellAt(agent.get('x'), agent.get('y')).push(agent)
  }
  for (let made = 0; made < birds; made++) {
    const [x, y, heading] = [side, side, 2 * Math.PI].map((range) => range * utils.uniform())
    const agent = new Agent({ x, y, vx: Math.cos(heading), vy: Math.sin(heading), tick })
    environment.addAgent(agent)
    cellAt(x, y).push(agent)
  }
  for (let step = 0; step < steps; step++) environment.tick(IN_RANDOM_ORDER)
  return Math.hypot(utils.mean(environment.stat('vx')), utils.mean(environment.stat('vy')))
}

export function floccWolfSheep({ side, regrowth, sheep, wolf }, seed: number, steps: number) {
  utils.seed(seed)
  const [flock, pack] = [1, 2].map(() => new Environment({ width: side, height: side, torus: false }))
  const sheepAt: Agent[][] = Array.from({ length: side * side }, () => [])
  const countdown = sheepAt.map(() => (utils.uniform() < 0.5 ? 0 : 1 + below(regrowth)))
  const add = (herd: Environment, data) => {
    const agent = new Agent({ ...data, tick })
    herd.addAgent(agent)
    if (herd === flock) sheepAt[data.y * side + data.x].push(agent)
  }
  function tick(agent: Agent) {
    const { x: fromX, y: fromY, gain, fertility } = agent.getData()
    const herd = agent.environment
    let [x, y] = [fromX, fromY]
    while ((x === fromX && y === fromY) || x < 0 || y < 0 || x >= side || y >= side)
      [x, y] = [fromX + below(3) - 1, fromY + below(3) - 1]
    const cell = y * side + x
    let energy = agent.get('energy') - 1
    if (herd === flock) leave(sheepAt[fromY * side + fromX], agent)
    if (herd === flock ? countdown[cell] === 0 : sheepAt[cell].length > 0) {
      energy += gain
      if (herd === flock) countdown[cell] = regrowth
      else flock.removeAgent(sheepAt[cell].pop())
    }
    if (energy < (herd === flock ? 1 : 0)) return void herd.removeAgent(agent)
    if (herd === flock) sheepAt[cell].push(agent)
    if (utils.uniform() < fertility) {
      energy /= 2
      add(herd, { x, y, energy, gain, fertility })
    }
    agent.set({ x, y, energy })
  }
  for (const [herd, { count, gain, fertility }] of [
    [flock, sheep],
    [pack, wolf],
  ]) {
    for (let made = 0; made < count; made++)
      add(herd, { x: below(side), y: below(side), energy: 1 + below(2 * gain), gain, fertility })
  }
  for (let step = 0; step < steps; step++) {
    flock.tick(IN_RANDOM_ORDER)
    pack.tick(IN_RANDOM_ORDER)
    for (let cell = 0; cell < countdown.length; cell++) if (countdown[cell] > 0) countdown[cell]--
  }
  return flock.getAgents().length
}
