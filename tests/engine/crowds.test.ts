// Each part for crowds, against brute force.
import { describe, expect, test } from 'vitest'
import {
  createGame,
  defineGame,
  despawn,
  entityGrid,
  grid,
  query,
  Random,
  SpatialIndex,
  shuffled,
  spawn,
  Walls,
} from '../../src/index.ts'
import { checkContract } from '../../src/testing/index.ts'

const ascending = (list) => Array.from(list).sort((one, other) => one - other)
const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index)
const vectors = (count, make = () => 0) => ({
  x: Float64Array.from(range(count + 1), make),
  y: Float64Array.from(range(count + 1), make),
})
const PARTS = {
  id: 'crowd',
  room: 500,
  components: { position: { x: Int16Array, y: Int16Array }, dot: { hue: Uint8Array } },
  setup() {},
  systems: {},
}
const emptyWorld = () => createGame(defineGame(PARTS)).world

describe.each([undefined, { width: 40, height: 23 }])('a spatial index that wraps at %o', (wrap) => {
  const offset = (from, to, side) => (wrap ? to - from - side * Math.round((to - from) / side) : to - from)

  test.each([1, 2, 150])('is right while %i entities creep, leap and crowd into a corner', (count) => {
    const random = new Random(`moves/${count}`)
    const ids = range(count, 1)
    const { x, y } = vectors(count, () => random.between(-5, 45))
    const index = new SpatialIndex(4, { wrap }).fill(ids, x, y)
    for (let step = 0; step < 1500; step++) {
      const [mover, asker, radius] = [random.pick(ids), random.pick(ids), random.pick([0.5, 3, 7, 11.4, 30])]
      const reach = random.pick([1, 1, 90])
      x[mover] = step > 1000 ? random.unit() : x[mover] + random.between(-reach, reach)
      y[mover] = step > 1000 ? random.unit() : y[mover] + random.between(-reach, reach)
      index.move(mover)
      const others = ids
        .filter((id) => id !== asker)
        .map((id) => [id, offset(x[asker], x[id], wrap?.width), offset(y[asker], y[id], wrap?.height)])
      const within = others.filter(([, dx, dy]) => Math.hypot(dx, dy) <= radius)
      const found = index.neighboursOf(asker, radius)
      const rows = range(found.count).map((at) => [found.ids[at], found.dx[at], found.dy[at]])
      const written = (list) => list.map((row) => row.map((part) => part.toFixed(6)).join()).sort()
      expect(written(rows)).toEqual(written(within))
      const [nearest = [0]] = others.sort(([, ...one], [, ...other]) => Math.hypot(...one) - Math.hypot(...other))
      expect(index.nearest(x[asker], y[asker], Infinity, asker)).toBe(nearest[0])
    }
    if (wrap) expect(ids.every((id) => x[id] >= 0 && x[id] < 40 && y[id] >= 0 && y[id] < 23)).toBe(true)
    expect(() => index.move(count + 1)).toThrow('was not in the list')
  })
})

describe('pushing apart', () => {
  test.each([0.4, 1, 3])('is the sum over all overlapping pairs, with a spacing of %d', (spacing) => {
    const random = new Random('push')
    const [ids, { x, y }, pushes] = [range(200, 1), vectors(200, () => random.between(0, 16)), vectors(200)]
    new SpatialIndex(spacing).fill(ids, x, y).pushApart(1, pushes, 0.5)
    for (const id of ids) {
      const shares = ids
        .map((other) => [other, Math.hypot(x[id] - x[other], y[id] - y[other])])
        .filter(([, gap]) => gap > 0 && gap < 1)
      const sum = (axis) =>
        shares.reduce((total, [other, gap]) => total + ((axis[id] - axis[other]) * (1 - gap)) / gap / 4, 0)
      expect([pushes.x[id], pushes.y[id]]).toEqual([expect.closeTo(sum(x), 9), expect.closeTo(sum(y), 9)])
    }
  })

  test('spreads a heap on one spot all round', () => {
    const [ids, position, index] = [range(100, 1), vectors(100), new SpatialIndex(1)]
    for (let step = 0; step < 200; step++) index.fill(ids, position.x, position.y).pushApart(1, position, 0.5)
    expect(ids.filter((id) => index.neighboursOf(id, 0.9).count > 0)).toEqual([])
    for (const axis of [position.x, position.y]) expect(Math.max(...axis) - Math.min(...axis)).toBeGreaterThan(7)
  })
})

describe('walls', () => {
  const SIZE = { width: 14, height: 11 }
  const CELL = 8
  const depthIn = (cells, x, y, radius) => {
    const gaps = range(16, -1).flatMap((column) =>
      range(13, -1)
        .filter((row) => !grid.isInside(SIZE, column, row) || cells[grid.cellAt(SIZE, column, row)])
        .map((row) =>
          Math.hypot(
            Math.max(column * CELL - x, 0, x - (column + 1) * CELL),
            Math.max(row * CELL - y, 0, y - (row + 1) * CELL),
          ),
        ),
    )
    return radius - Math.min(...gaps)
  }

  test.each([0.3, 3, 4, 7])('a circle of radius %d never overlaps one or leaves its room, at any speed', (radius) => {
    for (let seed = 0; seed < 8; seed++) {
      const random = new Random(`walls/${seed}`)
      const cells = Uint8Array.from(range(154), (cell) => cell % 14 > 2 && random.chance(0.35))
      const reachable = grid.distancesFrom(SIZE, [15], (cell) => cells[cell] === 0)
      const [walls, position, velocity] = [new Walls(SIZE, cells, CELL), vectors(1, () => 12), vectors(1)]
      for (let step = 0; step < 100; step++) {
        const speed = random.pick([2, 20, 300])
        ;[velocity.x[1], velocity.y[1]] = [1, 2].map(() => random.between(-speed, speed))
        walls.move([1], position, velocity, radius)
        const [x, y] = [position.x[1], position.y[1]]
        expect(depthIn(cells, x, y, radius)).toBeLessThan(0.01)
        expect(reachable[grid.cellAt(SIZE, Math.floor(x / CELL), Math.floor(y / CELL))]).not.toBe(grid.UNREACHED)
      }
    }
  })

  test.each([2, 7])('a circle of radius %d slides along a wall at its full speed', (radius) => {
    const [position, velocity] = [vectors(1, () => 12), { x: [0, 50], y: [0, -30] }]
    new Walls(SIZE, new Uint8Array(154), CELL).move([1], position, velocity, radius)
    expect([position.x[1], position.y[1]]).toEqual([expect.closeTo(62, 6), expect.closeTo(radius, 2)])
  })

  test('steering brings all who have a way to the target, holds the others still, and sees a wall open', () => {
    const random = new Random('steer')
    const cells = Uint8Array.from(range(154), (cell) => cell % 14 === 9 || (cell > 0 && random.chance(0.2)))
    const starts = [-1, ...grid.cellsHolding(cells, 0)]
    const position = {
      x: starts.map((cell) => (grid.xOf(SIZE, cell) + 0.5) * CELL),
      y: starts.map((cell) => (grid.yOf(SIZE, cell) + 0.5) * CELL),
    }
    const [ids, velocity, walls] = [range(starts.length - 1, 1), vectors(starts.length), new Walls(SIZE, cells, CELL)]
    const arrivals = [1, 2].map(() => {
      const distances = grid.distancesFrom(SIZE, [0], (cell) => cells[cell] === 0)
      for (let step = 0; step < 200; step++) {
        walls.steer(ids, position, velocity, { x: 4, y: 4 }, 2)
        walls.move(ids, position, velocity, 3)
      }
      const arrived = ids.filter((id) => Math.hypot(position.x[id] - 4, position.y[id] - 4) <= 2)
      expect(arrived).toEqual(ids.filter((id) => distances[starts[id]] !== grid.UNREACHED))
      for (const row of range(11)) cells[row * 14 + 9] = 0
      return arrived.length
    })
    expect(arrivals[1]).toBeGreaterThan(arrivals[0])
  })
})

const SHAPES = [4, 6, 8].flatMap((neighbours) =>
  [false, true].flatMap((wrap) => [
    { neighbours, wrap, width: 9, height: 8 },
    { neighbours, wrap, width: 3, height: 2 },
  ]),
)

describe.each(SHAPES)('a $width×$height grid with $neighbours neighbours, wrapping: $wrap', (shape) => {
  const { width, height, neighbours, wrap } = shape
  const beside = (cell) => {
    const [x, y] = [grid.xOf(shape, cell), grid.yOf(shape, cell)]
    const slant = y % 2 ? 1 : -1
    const diagonals = {
      4: [],
      6: [
        [slant, -1],
        [slant, 1],
      ],
      8: [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ],
    }[neighbours]
    return [[0, -1], [1, 0], [0, 1], [-1, 0], ...diagonals]
      .map(([dx, dy]) => (wrap ? [(x + dx + width) % width, (y + dy + height) % height] : [x + dx, y + dy]))
      .flatMap(([column, row]) => (grid.isInside(shape, column, row) ? grid.cellAt(shape, column, row) : []))
  }
  const within = (cell, radius) =>
    radius === 0 ? [cell] : [...new Set(within(cell, radius - 1).flatMap((near) => [near, ...beside(near)]))]

  test.each([false, true])('knows who is where through moves, spawns and despawns (single: %s)', (single) => {
    const world = emptyWorld()
    const { position, dot } = world.components
    const { random } = world
    const town = entityGrid(world, [dot], { ...shape, single })
    const cellOf = (id) => grid.cellAt(shape, position.x[id], position.y[id])
    for (let step = 0; step < 400; step++) {
      const taken = query(world, [dot]).map(cellOf)
      const empty = town.randomEmpty()
      expect(empty === -1 ? new Set(taken).size === width * height : !taken.includes(empty)).toBe(true)
      const cell = single || random.chance(0.7) ? empty : random.below(width * height)
      const old = random.pick(query(world, [dot]))
      if (old && random.chance(0.5)) town.move(old, cell)
      else if (cell >= 0 && random.chance(0.8))
        town.move(spawn(world, { position: {}, dot: { hue: random.below(2) } }), cell)
      else despawn(world, old)
      const [id, radius] = [random.pick(query(world, [dot])), random.below(4)]
      if (!id) continue
      const area = within(cellOf(id), radius)
      const others = query(world, [dot]).filter((other) => other !== id && area.includes(cellOf(other)))
      const [found, around] = [town.neighboursOf(id, radius), town.cellsAround(cellOf(id), radius)]
      expect(ascending(found.ids.subarray(0, found.count))).toEqual(ascending(others))
      expect(ascending(around.cells.subarray(0, around.count))).toEqual(ascending(area.slice(1)))
      expect(beside(cellOf(id))).toContain(town.randomNeighbour(town.cellOf(id)))
      const layer = new Uint8Array(shape.width * shape.height).map(() => world.random.below(3))
      expect(town.countAround(cellOf(id), radius, layer, 1)).toBe(
        area.slice(1).filter((cell) => layer[cell] === 1).length,
      )
    }
  })
})

test('a single grid refuses a shared cell, and any grid an entity that is off it', () => {
  const world = emptyWorld()
  for (const x of [1, 1]) spawn(world, { position: { x } })
  const terms = [world.components.position]
  expect(() => entityGrid(world, terms, { width: 2, height: 1, single: true })).toThrow('cannot share a cell')
  expect(() => entityGrid(world, terms, { width: 1, height: 1 })).toThrow('off the 1×1 grid')
})

test('each empty cell of a nearly full grid is equally likely', () => {
  const world = emptyWorld()
  for (const x of range(397, 3)) spawn(world, { position: { x } })
  const town = entityGrid(world, [world.components.position], { width: 400, height: 1 })
  const draws = range(3000).map(() => town.randomEmpty())
  for (const cell of [0, 1, 2])
    expect(Math.abs(draws.filter((drawn) => drawn === cell).length - 1000)).toBeLessThan(100)
})

test('shuffled reaches every order equally, and its loop skips the despawned', () => {
  const world = emptyWorld()
  for (const hue of [1, 2, 3]) spawn(world, { dot: { hue } })
  const orders = range(6000).map(() => shuffled(world, [world.components.dot]).join(''))
  for (const order of ['123', '132', '213', '231', '312', '321'])
    expect(Math.abs(orders.filter((each) => each === order).length - 1000)).toBeLessThan(120)
  let visited = 0
  for (const _ of shuffled(world, [world.components.dot]))
    for (const id of [1, 2, 3]) visited += despawn(world, id) ?? 1
  expect(visited).toBe(3)
})

test('a game on a grid keeps the contract with no reindex', () => {
  const jostling = (world) => {
    const town = entityGrid(world, [world.components.dot], { width: 4, height: 4 })
    town.move(spawn(world, { position: {}, dot: {} }), town.randomEmpty())
    for (const id of shuffled(world, [world.components.dot])) {
      const cell = town.randomNeighbour(town.cellOf(id))
      if (world.random.chance(0.2)) despawn(world, town.at(cell))
      town.move(id, cell)
    }
  }
  return expect(checkContract(defineGame({ ...PARTS, systems: { jostling } }))).resolves.toBeUndefined()
})

test('cell -1, which stands for none, holds nobody and has no neighbours', () => {
  const world = emptyWorld()
  const id = spawn(world, { position: { x: 0, y: 0 } })
  const board = entityGrid(world, [world.components.position], { width: 5, height: 5 })
  expect(board.cellsAround(2).count).toBe(5)
  expect([board.at(grid.neighbour(board, 0, 0)), board.at(25), board.next(id + 400)]).toEqual([0, 0, 0])
  expect(board.randomNeighbour(-1)).toBe(-1)
  expect(() => board.cellsAround(-1)).toThrow('no cell -1')
})
