import { describe, expect, test } from 'vitest'
import { playBot } from '../../../src/engine/simulation/bots.ts'
import { game } from '../../../src/games/maze/game.ts'
import { sendAll, start } from '../../support/games.ts'
import { expectSolved } from './expect-solved.ts'
import { FIRST_HOUSE, maze } from './support.ts'

const MODES = ['turns', 'realtime']

describe('bots', () => {
  const choice = (bot, rows, opening = []) => {
    const { world } = sendAll(maze(rows), opening)
    return game.bots[bot](world.random)(world)
  }

  test('careful is listed first', () => expect(Object.keys(game.bots)).toEqual(['careful', 'blind']))

  test('blind walks into a ghost', () => expect(choice('blind', ['.PN.X'])).toBe('right'))

  test.each([
    ['walks when the way is clear', ['.P..N.X'], [], 'right'],
    ['waits at the edge of reach', ['.P.N.X'], [], 'wait'],
    ['retreats from within it', ['.PN.X'], [], 'left'],
    ['switches rather than give ground', ['P..PN.X'], ['select 3 0'], 'select 0 0'],
    ['takes an exit under the nose of a ghost', ['.PXN'], [], 'right'],
  ])('careful %s', (_, rows, opening, line) => expect(choice('careful', rows, opening)).toBe(line))

  test.each(['careful', 'blind'])('%s opens with the nearest clone, and gives up when walled in', (bot) => {
    expect(choice(bot, ['P..X.P'])).toBe('select 5 0')
    expect(choice(bot, ['P#X'])).toBeUndefined()
  })

  test.each(['careful', 'blind'])('%s plays in real time, two steps to a tick', (bot) => {
    const simulation = maze(['P.....X#P'], { mode: 'realtime' })
    playBot(simulation, game.bots[bot], 10)
    expect(simulation.observe()).toMatchObject({ status: 'won', tick: 2, stats: { moves: 6 } })
  })
})

describe('solve', () => {
  test.each(FIRST_HOUSE)('wins %s in both modes', (level) => {
    for (const mode of MODES) {
      for (let seed = 1; seed <= 2; seed++) expectSolved(start(game, { level, seed, config: { mode } }))
    }
  })

  test('takes the shortest way where nothing can hurt', () => {
    expect(expectSolved(maze(['P...', '.##.', 'P.NX'], { endless: true }))).toEqual([
      'select 0 2',
      ...Array(3).fill('right'),
    ])
  })

  test('takes up a game in the middle', () => {
    expectSolved(sendAll(maze(['P#P.X']), ['next']))
    expectSolved(sendAll(maze(['P#P.X', '##..N']), ['next']))
    expectSolved(sendAll(maze(['P...X', '....N'], { mode: 'realtime' }), ['right', 'right']))
  })

  test('switches clones when walking and waiting fail', () => {
    const lines = expectSolved(maze(['P..X..P', '#######'], { extraGhosts: 6, ghostClearance: 0 }, 2))
    expect(lines.filter((line) => line.startsWith('select')).length).toBeGreaterThan(1)
  })

  test('crosses a large, crowded maze', () => {
    expectSolved(start(game, { level: 'generated', config: { width: 201, height: 201, extraGhosts: 1500 } }))
  })

  test('gives up when walled in or overrun', () => {
    expect(game.solve(maze(['P#X']))).toBeUndefined()
    expect(game.solve(maze(['P...X'], { extraGhosts: 300, ghostClearance: 0 }))).toBeUndefined()
  })
})
