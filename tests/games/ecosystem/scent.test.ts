import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Board, GRIDS } from '../../../src/games/ecosystem/board.ts'
import { mapDistances } from '../../../src/games/ecosystem/distance-map.ts'
import { EDGE, KINDS, kindNamed } from '../../../src/games/ecosystem/species.ts'
import { SEEDED } from '../../support/games.ts'
import { after, evenly, expectPictures, worldOf } from './support.ts'

test('a cyber-sheep walks to the nearest hogweed and eats it unharmed', () => {
  expect([1, 2, 3].map((turns) => after('h...C..h', [`tick ${turns}`]))).toEqual(['h....C.h', 'h.....Ch', 'h......C'])
})

test('it ignores what is between', () => expect(after('.Cb.h')).toBe('....h'))

test('it breaks ties between plants at random', () => expectPictures('h.C.h', evenly('hC..h', 'h..Ch')))

test('it breaks ties between paths at random', () => expectPictures('C./.h', evenly('.C/.h', '../Ch')))

test('it goes by where hogweed stood when the turn began', () => {
  for (let seed = 0; seed < 20; seed++) expect(after('Wh..C....h', ['wait'], {}, seed)).toBe('...C.....h')
})

test('with no hogweed it moves as a sheep', () => expectPictures('.C.', evenly('C..', '..C')))

const hexSteps = (a, b) => {
  const [across, down] = [b.x - (b.y >> 1) - (a.x - (a.y >> 1)), b.y - a.y]
  return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) / 2
}

const STEPS_BETWEEN = {
  square4: (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y),
  square8: (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  hex: hexSteps,
}

// Asking from every cell in turn begins with searches, and ends on the map.
test.each(Object.entries(STEPS_BETWEEN))('the scent gives exactly the shortest ways on %s', (grid, stepsBetween) => {
  const side = fc.integer({ min: 1, max: 12 })
  const check = (width, height, draws) => {
    const spots = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }))
    const plants = draws.map((draw) => spots[draw % spots.length])
    const simulation = worldOf(Array(height).fill('.'.repeat(width)).join('/'), { grid })
    for (const { x, y } of plants) simulation.send(`place hogweed ${x} ${y}`)
    const { board, scent, traits } = simulation.world
    const wanted = traits.seeks[kindNamed(traits.species, 'cyberSheep')]
    const distanceAt = (cell) =>
      Math.min(...plants.map((plant) => stepsBetween({ x: board.xOf(cell), y: board.yOf(cell) }, plant)))
    scent.take([wanted])
    const cells = spots.filter((spot) => !plants.includes(spot)).map(({ x, y }) => board.cellAt(x, y))
    const nearerFrom = (cell) =>
      board.stepsFrom(cell).reduce((set, step, direction) => {
        const isNearer = board.kinds[cell + step] !== EDGE && distanceAt(cell + step) < distanceAt(cell)
        return set | (Number(isNearer) << direction)
      }, 0)
    expect(cells.map((cell) => [scent.follow(cell, wanted, 0), scent.distance])).toEqual(
      cells.map((cell) => [nearerFrom(cell), distanceAt(cell)]),
    )
  }
  fc.assert(fc.property(side, side, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), check), {
    ...SEEDED,
    numRuns: 60,
  })
})

/** Each cell's steps to the nearest of some cells, by the board's own idea of a neighbour. */
function distancesTo(board, cells) {
  const distances = new Map(cells.map((cell) => [cell, 0]))
  for (const [cell, steps] of distances) {
    for (const next of board.neighboursOf(cell)) if (!distances.has(next)) distances.set(next, steps + 1)
  }
  return distances
}

test.each(GRIDS)('the scent is the same mid-board as by an edge, with any sight and wrapping, on %s', (grid) => {
  const side = fc.integer({ min: 2, max: 32 }).map((half) => 2 * half)
  const draws = fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { minLength: 1, maxLength: 4 })
  const check = (width, height, wrap, sight, plants, seekers) => {
    const simulation = worldOf(Array(height).fill('.'.repeat(width)).join('/'), { grid, wrap })
    for (const [x, y] of plants) simulation.send(`place hogweed ${x % width} ${y % height}`)
    const { board, scent, traits } = simulation.world
    const wanted = traits.seeks[kindNamed(traits.species, 'cyberSheep')]
    const cellsAt = (spots) => spots.map(([x, y]) => board.cellAt(x % width, y % height))
    const distances = distancesTo(board, cellsAt(plants))
    for (const cell of cellsAt([...seekers, [width / 2, height / 2]]).filter((cell) => distances.get(cell) > 0)) {
      const isInSight = sight === 0 || distances.get(cell) <= sight
      const isNearer = (step) => isInSight && distances.get(cell + step) < distances.get(cell)
      const nearer = board.stepsFrom(cell).reduce((set, step, way) => set | (Number(isNearer(step)) << way), 0)
      scent.take([wanted])
      expect(scent.follow(cell, wanted, sight)).toBe(nearer)
      if (isInSight) expect(scent.distance).toBe(distances.get(cell))
    }
  }
  const sight = fc.constantFrom(0, 1, 6, 15)
  fc.assert(fc.property(side, side, fc.boolean(), sight, draws, draws, check), { ...SEEDED, numRuns: 60 })
})

test.each(GRIDS)('a map holds the steps of the shortest way from every cell, wrapping or not, on %s', (grid) => {
  const side = fc.integer({ min: 1, max: 20 })
  const check = (width, height, wraps, draws) => {
    const board = Object.assign(new Board(width, height, grid), { wraps })
    const plants = draws.map((draw) => board.cellAt(draw % width, Math.floor(draw / width) % height))
    for (const cell of plants) board.kinds[cell] = 1
    const map = new Uint16Array(board.kinds.length)
    const wanted = new Uint8Array(KINDS).fill(1, 1, 2)
    mapDistances(map, board, board.kinds, wanted)
    const distances = distancesTo(board, plants)
    expect(distances.size).toBe(width * height)
    expect(Array.from(distances.keys(), (cell) => map[cell])).toEqual([...distances.values()])
  }
  const draws = fc.array(fc.nat(999), { minLength: 1, maxLength: 3 })
  fc.assert(fc.property(side, side, fc.boolean(), draws, check), { ...SEEDED, numRuns: 200 })
})
