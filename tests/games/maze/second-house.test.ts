import { describe, expect, test } from 'vitest'
import { playBot } from '../../../src/engine/simulation/bots.ts'
import { game } from '../../../src/games/maze/game.ts'
import { starsFor } from '../../../src/games/maze/view/stars.ts'
import { sendAll, start } from '../../support/games.ts'
import { board, maze, SECOND_HOUSE } from './support.ts'

const withoutNumber = (names) => names.map((name) => Number.parseInt(name, 10))

test('its levels are 11 to 20', () =>
  expect(withoutNumber(SECOND_HOUSE)).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19, 20]))

test.each(SECOND_HOUSE)('%s has a story, fits a phone, throws no dice, and is solved in par', (level) => {
  const simulation = start(game, { level })
  const { campaign, world } = simulation
  expect(campaign.levelAt(1)).toMatchObject({ title: expect.stringMatching(/\w/), plot: expect.stringMatching(/\w/) })
  expect(game.checkLevel(campaign.levelAt(1), world.config)).toEqual([])
  expect(Math.max(world.width, world.height)).toBeLessThanOrEqual(15)
  const dice = [...world.random.state]
  const { status, stats } = sendAll(simulation, game.solve(simulation)).observe()
  expect([status, stats.moves, [...world.random.state]]).toEqual(['won', stats.par, dice])
})

test('seven levels cannot be won by any one of their clones', () => {
  const needMore = SECOND_HOUSE.filter((level) => {
    const rows = board(start(game, { level }).world).join('\n')
    const clones = [...rows.matchAll(/p/gi)].map(({ index }) => index)
    return clones.every((kept) => !game.solve(maze([rows.replace(/p/gi, (_, index) => (index === kept ? 'P' : '.'))])))
  })
  expect(withoutNumber(needMore)).toEqual([11, 13, 14, 16, 17, 19, 20])
})

test('the careful bot wins none', () => {
  const won = SECOND_HOUSE.filter((level) => {
    const simulation = start(game, { level })
    playBot(simulation, game.bots.careful, 500)
    return simulation.world.status === 'won'
  })
  expect(won).toEqual([])
})

describe('stars', () => {
  test.each([
    [20, 3],
    [21, 2],
    [25, 2],
    [26, 1],
  ])('%i moves against a par of 20 earn %i', (moves, stars) => expect(starsFor(moves, 20)).toBe(stars))
})
