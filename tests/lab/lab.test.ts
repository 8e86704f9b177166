import { describe, expect, test } from 'vitest'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { csvLine } from '../../src/engine/text/csv.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { combine, readAxis } from '../../src/lab/axes.ts'
import { measureCount, planStress } from '../../src/lab/measure.ts'
import { arrayBytesOf } from '../../src/lab/memory.ts'

describe('axes', () => {
  test.each([
    ['extraghosts=3, 1,3', 'extraGhosts', [3, 1]],
    ['loopShare=0.1:0.7:0.2', 'loopShare', [0.1, 0.3, 0.5, 0.7]],
    ['loopShare=0.3:0:-0.1', 'loopShare', [0.3, 0.2, 0.1, 0]],
    ['extraGhosts=0:5:2,100', 'extraGhosts', [0, 2, 4, 100]],
    ['endless=on,off', 'endless', [true, false]],
    ['wallLayer=a:b', 'wallLayer', ['a:b']],
  ])('reads %s', (text, key, values) => {
    const axis = readAxis(maze.config, text)
    expect([axis.key, axis.values.map(String)]).toEqual([key, values.map(String)])
  })

  test.each([
    ['extraGhosts', 'Expected KEY=a,b,c'],
    ['extraGhost=1:2:1', 'Did you mean "extraGhosts"?'],
    ['extraGhosts=1,,2', 'must be a whole number'],
    ['extraGhosts=1:5', 'three numbers'],
    ['extraGhosts=1:5:0', 'never leads'],
    ['extraGhosts=5:1:1', 'never leads'],
    ['loopShare=0:1:1e-9', 'the limit is 100,000'],
  ])('refuses %s', (text, message) => {
    expect(() => readAxis(maze.config, text)).toThrow(message)
  })

  test('combine with the last changing fastest, once each and within the limit', () => {
    const axis = (key: string, length: number) => ({ key, values: Array.from({ length }, (_, index) => index) })
    expect(combine([axis('a', 2), axis('b', 2)]).map(({ a, b }) => `${a}${b}`)).toEqual(['00', '01', '10', '11'])
    expect(() => combine([axis('a', 2), axis('a', 2)])).toThrow('varied twice')
    expect(() => combine([axis('a', 400), axis('b', 400)])).toThrow('160,000 combinations')
  })
})

test('CSV keeps text as text, and numbers as numbers', () => {
  expect(csvLine([-1, true, undefined, 'plain', 'a,"b"', '=1+1', ' @x', '-2', 'a;=1', '\x1b[2J\r'])).toBe(
    `-1,true,,plain,"a,""b""",'=1+1,' @x,'-2,"a;=1",\ufffd[2J\ufffd\n`,
  )
})

describe('measuring', () => {
  /** The maze, on a clock that only its ticks move. */
  function mazeThatTakes(msPerTick: number, onTick = (_world) => {}) {
    let time = 0
    const spend = (world) => {
      time += msPerTick
      onTick(world)
    }
    return { game: { ...maze, systems: { ...maze.systems, spend } }, now: () => time }
  }

  test('divides time and memory by the entities, and counts no spare room', () => {
    const { game, now } = mazeThatTakes(2)
    const { spare } = arrayBytesOf(new Simulation(game, planStress(game, 500)).world)
    expect(spare).toBeGreaterThan(100_000)
    const copies = 40
    const readings = [1000, 1000 + copies * (500 * 100 + spare)]
    expect(measureCount(game, 500, { now, memory: () => readings.shift() })).toEqual({
      entities: 500,
      msPerTick: 2,
      nsPerEntity: 4000,
      bytesPerEntity: 100,
    })
  })

  test('gives no figure for a game that has stopped', () => {
    const { game, now } = mazeThatTakes(2, (world) => {
      if (world.tick === 30) world.status = 'lost'
    })
    expect(() => measureCount(game, 500, { now })).toThrow('stopped playing at tick 30')
  })

  test("refuses a count over the game's limit", () => {
    expect(() => measureCount(maze, maze.stress.maxEntities + 1, { now: () => 0 })).toThrow('the limit for maze')
  })
})
