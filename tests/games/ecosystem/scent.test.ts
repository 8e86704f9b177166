import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scentHogweed } from '../../../src/games/ecosystem/systems/scent.ts'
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

test.each([
  ['square4', (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)],
  ['square8', (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))],
  ['hex', hexSteps],
])('the scent is the exact number of steps on %s', (grid, stepsBetween) => {
  const side = fc.integer({ min: 1, max: 12 })
  const check = (width, height, draws) => {
    const spots = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }))
    fc.pre(spots.length > 1)
    const [sheep, ...plants] = new Set(draws.map((draw) => spots[draw % spots.length]))
    fc.pre(plants.length > 0)
    const simulation = worldOf(Array(height).fill('.'.repeat(width)).join('/'), { grid })
    simulation.send(`place cyberSheep ${sheep.x} ${sheep.y}`)
    for (const { x, y } of plants) simulation.send(`place hogweed ${x} ${y}`)
    const { world } = simulation
    scentHogweed(world)
    expect(spots.map(({ x, y }) => world.scent[world.board.cellAt(x, y)])).toEqual(
      spots.map((spot) => Math.min(...plants.map((plant) => stepsBetween(spot, plant)))),
    )
  }
  fc.assert(fc.property(side, side, fc.array(fc.nat(), { minLength: 2, maxLength: 4 }), check), {
    ...SEEDED,
    numRuns: 150,
  })
})
