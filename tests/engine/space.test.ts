import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atan2, cos, grid, SpatialIndex, sin } from '../../src/index.ts'
import { SEEDED } from '../support/games.ts'

const within = (reach) => fc.double({ min: -reach, max: reach, noNaN: true })
const evenly = (reach) => fc.integer({ min: -1e9, max: 1e9 }).map((step) => (step / 1e9) * reach)
const MANY = { ...SEEDED, numRuns: 2000 }

test('angles agree with Math to 14 places', () => {
  const holds = (angle, y, x) => {
    const errors = [sin(angle) - Math.sin(angle), cos(angle) - Math.cos(angle), atan2(y, x) - Math.atan2(y + 0, x + 0)]
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-14)
  }
  fc.assert(fc.property(fc.oneof(evenly(7), evenly(1e6), within(7)), evenly(9), evenly(9), holds), MANY)
  expect([sin(0), cos(0), atan2(0, 0), atan2(0, -1), atan2(-1, 0)]).toEqual([0, 1, 0, Math.PI, -Math.PI / 2])
})

test('the spatial index finds what a search of everything finds', () => {
  const index = new SpatialIndex(5)
  const point = fc.tuple(fc.oneof({ weight: 20, arbitrary: evenly(40) }, evenly(1e7)), evenly(40))
  const holds = (points, [x, y], radius) => {
    const ids = points.map((_, at) => at + 1)
    const [xs, ys] = [0, 1].map((axis) => [0, ...points.map((each) => each[axis])])
    const squared = (id) => (xs[id] - x) * (xs[id] - x) + (ys[id] - y) * (ys[id] - y)
    const near = ids.filter((id) => squared(id) <= radius * radius)
    index.fill(ids, xs, ys)
    expect(index.near(x, y, radius).sort((one, other) => one - other)).toEqual(near)
    expect(index.near(x, y, radius, 2)).toHaveLength(Math.min(2, near.length))
    for (const [found, among] of [
      [index.nearest(x, y), ids],
      [index.nearest(x, y, radius), near],
    ]) {
      expect(found ? squared(found) : Infinity).toBe(Math.min(...among.map(squared)))
    }
  }
  fc.assert(fc.property(fc.array(point, { maxLength: 60, size: 'max' }), point, fc.nat(30), holds), {
    ...SEEDED,
    numRuns: 300,
  })
  expect(() => index.fill([1], [0, Number.NaN], [0, 0])).toThrow('not a finite number')
})

test('distances go round walls, and not round the edge of the board', () => {
  const cells = ['.#.', '.#.', '..#'].join('')
  const size = { width: 3, height: 3 }
  const distances = grid.distancesFrom(size, [0], (cell) => cells[cell] === '.')
  expect([...distances]).toEqual([0, -1, -1, 1, -1, -1, 2, 3, -1])
  const next = grid.neighbour(size, 7, grid.downhill(size, distances, 7))
  expect([grid.xOf(size, next), grid.yOf(size, next), grid.cellAt(size, 0, 2)]).toEqual([0, 2, next])
})
