import { describe, expect, test } from 'vitest'
import { breakoutConfig } from '../../../src/games/breakout/config.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { start, startOn } from '../../support/games.ts'
import { all, first } from './support.ts'

const read = (rows) => game.readLevel({ name: 'test.txt', text: rows.join('\n') })
const warnings = (rows, config = {}) => game.checkLevel(read(rows), breakoutConfig.parse(config))

test('symbols name their bricks, in either case', () => {
  const { world } = startOn(game, ['rOgCbYp234#*mWsZ+=e'])
  expect(
    all(world, 'brick')
      .map((brick) => brick.type)
      .join(' '),
  ).toBe(
    'red orange green cyan blue yellow purple twoHits threeHits fourHits unbreakable explosive multiBall widePaddle stickyPaddle slowBall extraLife shield energyBall',
  )
  expect(game.stats(world).bricks).toBe(17)
})

test.each([
  [[''], /^test.txt: .*nothing to break/],
  [['; title: Solid', '##..##'], /^test.txt:2: .*nothing to break/],
  [['RRR', 'R?R'], /^test.txt:2:2: Unknown symbol/],
  [['; wall: brick', 'R'], /^test.txt:1:3: wall can only be "repeat"/],
])('%j is refused', (rows, message) => expect(() => read(rows)).toThrow(message))

test('a pattern cut short of its first breakable brick is refused', () => {
  expect(() => startOn(game, ['; wall: repeat', '#', 'R'], { config: { rows: 1 } })).toThrow(/nothing to break.*rows/)
})

describe('fitting', () => {
  test('a narrow level is centred, with bricks of the usual size', () => {
    const brick = first(startOn(game, ['R']).world, 'brick')
    expect([brick.x, brick.width]).toEqual([expect.closeTo(163.1, 9), expect.closeTo(33.8, 9)])
  })

  test('14 columns by 18 rows leave the centre of the default field free', () => {
    const { world } = startOn(game, Array(18).fill('R'.repeat(14)))
    const last = all(world, 'brick').at(-1)
    expect([last.x + last.width, last.width / last.height]).toEqual([expect.closeTo(358, 9), expect.closeTo(4, 9)])
    expect(first(world, 'ball').y).toBe(300)
  })

  test('a drawn wall is flattened to fit, up to a point', () => {
    for (const { name } of game.levels) {
      expect(game.audit(start(game, { level: name, config: { height: 220 } }).world)).toEqual([])
    }
    expect(() => startOn(game, Array(200).fill('R'))).toThrow(/test.txt(:1)?: 200 rows of bricks reach the paddle/)
    expect(warnings(Array(200).fill('R'))).toMatchObject([{ reason: expect.stringContaining('reach the paddle') }])
  })
})

describe('a config that fits the first level and not a later one', () => {
  const config = { rows: 2, height: 70 }

  test('is refused before play, naming the level and the keys', () => {
    expect(() => start(game, { config })).toThrow(/^02-balloon.*13 rows of bricks reach the paddle.*height/)
  })

  test('is played if the campaign stops there, and then cannot be told to go on', () => {
    const simulation = start(game, { config: { ...config, campaign: false } })
    expect(() => simulation.send('set campaign=true')).toThrow(/^02-balloon.*reach the paddle/)
    expect([simulation.world.config.campaign, simulation.assisted]).toEqual([false, false])
  })

  test.each([
    [
      ['; wall: repeat', '#R'],
      { columns: 1, brickToPaddleRatio: 9, brickToBallRatio: 30, rows: 1 },
      /nothing to break/,
    ],
    [['; maxXVelocity: 1.5', 'R'], { minXVelocity: 2 }, /minXVelocity must not be more/],
  ])('is refused for a second level of %j', (rows, own, message) => {
    expect(() => startOn(game, ['R', '---', ...rows], { config: own })).toThrow(message)
  })
})

describe('sealed bricks', () => {
  test.each([
    ['boxed in', ['###', '#R#', '###'], { line: 2, column: 2 }],
    ['behind shields, with no energy ball', ['===', '=R=', '==='], { line: 2, column: 2 }],
    ['behind shields, with the energy ball', ['===', '=E=', '==='], { line: 2, column: 2 }],
    ['behind a diagonal', ['.#.', '#R#', '.#.'], { line: 2, column: 2 }],
    ['above a full row', ['....R.....', '##########'], { line: 1, column: 5 }],
  ])('%s is a warning', (_, rows, place) => {
    expect(warnings(rows)).toMatchObject([{ reason: expect.stringContaining('1 brick is sealed in'), place }])
  })

  test.each([
    ['open from above', ['#R#.......', '###.......']],
    ['reached round the side of a narrow wall', ['.R.', '###']],
    ['behind shields that an energy ball opens', ['===', '=R=', '===', '.E.']],
    ['behind a tough brick', ['###', '#R#', '#4#']],
    ['within a chain of blasts', ['####', '#R##', '##*#', '###*']],
  ])('%s is none', (_, rows) => expect(warnings(rows)).toEqual([]))
})
