import { describe, expect, test } from 'vitest'
import { game } from '../../../src/games/breakout/game.ts'
import { idsOf } from '../../support/games.ts'
import { all, eventTypes, first, flight, moveAndCollide, ONE_BRICK, overlaps, tiny } from './support.ts'

const collide = (rows, ball, config = {}) => moveAndCollide(tiny(rows, [ball], config))
const VERTICAL = { bounce: 'vertical' }

describe('walls', () => {
  test.each([
    ['left', [4, 100, -5, 1], [5, 101, 5, 1]],
    ['right', [196, 100, 5, 1], [195, 101, -5, 1]],
    ['top', [100, 4, 1, -5], [101, 5, 1, 5]],
    ['corner', [196, 4, 5, -5], [195, 5, -5, 5]],
    ['both sides in one tick', [100, 100, 400, 1], [108, 101, 400, 1]],
  ])('%s', (_, before, after) => expect(flight(collide(ONE_BRICK, before))).toEqual(after))

  test('the floor takes a ball, unless the game is endless', () => {
    const world = collide(ONE_BRICK, [20, 296, 0, 5])
    expect(idsOf(world, 'ball')).toEqual([])
    expect(eventTypes(world)).toEqual(['ballLost'])
    expect(flight(collide(ONE_BRICK, [20, 296, 0, 5], { endless: true }))).toEqual([20, 295, 0, -5])
  })

  test('a ball stops against the paddle', () => {
    expect(flight(collide(ONE_BRICK, [100, 200, 0, 500]))).toEqual([100, 248, 0, 500])
  })
})

describe('bricks', () => {
  const MIDDLE = ['....R....R']

  test.each([
    ['below', [90, 44, 1, -4], [91, 44, 1, 4], [91, 44, 1, 4]],
    ['above', [90, 26, 1, 4], [91, 26, 1, -4], [91, 26, 1, -4]],
    ['the left', [76, 35, 4, 1], [76, 36, -4, 1], [80, 35, 4, -1]],
    ['the right', [104, 35, -4, 1], [104, 36, 4, 1], [100, 35, -4, -1]],
  ])('struck from %s, aimed reflects off the face and vertical reverses vy', (_, before, aimed, vertical) => {
    expect(flight(collide(MIDDLE, before))).toEqual(aimed)
    const world = collide(MIDDLE, before, VERTICAL)
    expect(flight(world)).toEqual(vertical)
    expect(all(world, 'brick')).toHaveLength(1)
  })

  test('the ball is a square, so its corner hits', () => {
    expect(all(collide(MIDDLE, [78.1, 44, 0, -4]), 'brick')).toHaveLength(1)
    expect(all(collide(MIDDLE, [77.9, 44, 0, -4]), 'brick')).toHaveLength(2)
  })

  test.each(['aimed', 'vertical'])('two touched at once both go, and the ball reverses once (%s)', (bounce) => {
    const world = collide(['....RR...R'], [100, 44, 0, -4], { bounce })
    expect(flight(world)).toEqual([100, 44, 0, 4])
    expect(game.stats(world).bricks).toBe(1)
  })

  test.each(['#', '2'])('%s, left standing, reflects by its face even when bounce is vertical', (symbol) => {
    const world = collide([`....${symbol}....R`], [76, 35, 4, 1], VERTICAL)
    expect(flight(world)).toEqual([76, 36, -4, 1])
    expect(all(world, 'brick')).toHaveLength(2)
  })

  test('an inside corner sends the ball back the way it came', () => {
    expect(flight(collide(['...##....R', '...#......'], [84, 44, -4, -4]))).toEqual([84, 44, 4, 4])
  })

  test('a fast ball hits the nearest brick, and none behind it', () => {
    const world = collide(['RRRRRRRRRR', 'GGGGGGGGGG', '....B.....'], [90, 200, 0, -200])
    expect(flight(world)).toEqual([90, 124, 0, 200])
    expect(world.events).toMatchObject([{ type: 'break', x: 90, y: 55, subject: 'blue', object: 1 }])
  })

  test('a tough brick takes its hits', () => {
    const simulation = tiny(['....3....R'], [[90, 44, 0, -4]])
    const hits = [1, 2, 3].map(() => {
      simulation.world.components.velocity.y[idsOf(simulation.world, 'ball')[0]] = -4
      return first(moveAndCollide(simulation), 'brick')
    })
    expect(hits).toMatchObject([{ hits: 2 }, { hits: 1 }, { color: 'red' }])
    expect(eventTypes(simulation.world)).toEqual(['hit', 'hit', 'break'])
  })

  test('an explosion takes tough neighbours, sets off others and spares the unbreakable', () => {
    const world = collide(['.RR*4#R...', '..R#*RR...'], [90, 54, 0, -4])
    expect(game.text(world)).toContain('.R...#R...\n...#..R...')
    expect(eventTypes(world).filter((type) => type === 'explosion')).toHaveLength(2)
  })

  test('a wall of nothing but explosives goes up without exhausting the stack', () => {
    const config = { width: 4000, height: 3000, topFraction: 0 }
    expect(collide(Array(200).fill('*'.repeat(200)), [90, 2004, 0, -4], config).grid.standing).toBe(0)
  })
})

describe.each([1, 10, 50])('at %i times the speed', (times) => {
  const slopes = [-1, -0.25, 0, 0.25, 1]

  test.each([0, 2])('no seam or corner of a solid row lets a ball in (gap %i)', (brickSeparation) => {
    const rows = ['RRRRRRRRRR', '##########']
    const config = { brickSeparation }
    const { x, y, width, height } = all(tiny(rows, [], config).world, 'brick')[15]
    const radius = width / 10
    for (const aim of [x - brickSeparation / 2, x, x - radius, x + radius, x + width + radius]) {
      for (const slope of slopes) {
        const simulation = tiny(
          rows,
          [[aim - 2 * slope, y + height + radius + 2, 3 * slope * times, -3 * times]],
          config,
        )
        const world = moveAndCollide(simulation)
        expect(overlaps(world)).toEqual([])
        expect(first(world, 'ball')).toMatchObject({ vy: 3 * times })
        expect(first(world, 'ball').y).toBeGreaterThan(y + height)
      }
    }
  })

  test('no ball skips the paddle, even at its very corners', () => {
    for (const aim of [78.001, 80, 100, 120, 121.999]) {
      for (const slope of slopes) {
        const simulation = tiny(ONE_BRICK, [[aim - 2 * slope, 246, 3 * slope * times, 3 * times]])
        simulation.tick()
        expect(overlaps(simulation.world)).toEqual([])
        expect(first(simulation.world, 'ball').vy).toBeLessThan(0)
      }
    }
  })
})

test('a ball that repeats one path veers off it, at the same speed', () => {
  const simulation = tiny(ONE_BRICK, [[100, 100, 0, 5]], { loopTicks: 300 })
  simulation.tick(300)
  expect(first(simulation.world, 'ball').vx).toBe(0)
  simulation.tick(100)
  const { vx, vy } = first(simulation.world, 'ball')
  expect(Math.abs(vx)).toBeGreaterThan(1)
  expect(Math.hypot(vx, vy)).toBeCloseTo(5, 9)
})
