import { expect, test } from 'vitest'
import { breakBrick } from '../../../src/games/breakout/bricks.ts'
import { movement } from '../../../src/games/breakout/systems/movement.ts'
import { idsOf } from '../../support/games.ts'
import { all, first, flight, ONE_BRICK, tiny } from './support.ts'

test('each ball moves by its own velocity', () => {
  const { world } = tiny(ONE_BRICK, [
    [100, 100, 2, -3],
    [50, 200, -1, 4],
  ])
  movement(world)
  expect(all(world, 'ball')).toMatchObject([
    { x: 102, y: 97 },
    { x: 49, y: 204 },
  ])
})

test('it knows nothing of solids', () => {
  const { world } = tiny(ONE_BRICK, [[10, 45, 0, -10]])
  movement(world)
  expect(flight(world)).toEqual([10, 35, 0, -10])
  expect(all(world, 'brick')).toHaveLength(1)
})

test('a held ball stays put until its time is up', () => {
  const { world } = tiny(ONE_BRICK, [[100, 248, 0, -3]])
  world.components.ball.heldFor[idsOf(world, 'ball')[0]] = 2
  const heights = [1, 2, 3].map(() => {
    movement(world)
    return first(world, 'ball').y
  })
  expect(heights).toEqual([248, 248, 245])
})

test('a power-up falls', () => {
  const { world } = tiny(['M........R'], [], { 'powerUps.fallSpeed': 2 })
  breakBrick(world, 0)
  movement(world)
  expect(first(world, 'powerUp')).toEqual({ kind: 'powerUp', type: 'multiBall', x: 10, y: 37 })
})
