import { describe, expect, test } from 'vitest'
import { game } from '../../../src/games/maze/game.ts'
import { idsOf, start } from '../../support/games.ts'
import { FIRST_HOUSE } from './support.ts'

test('all of the first house but its first map has clones', () => {
  const hasClones = FIRST_HOUSE.map((level) => idsOf(start(game, { level }).world, 'intent').length > 1)
  expect(hasClones).toEqual([false, ...Array(9).fill(true)])
})

describe.each(FIRST_HOUSE)('%s', (level) => {
  test('has a story, two exits and three ghosts, and fits a phone', () => {
    const { campaign, world } = start(game, { level })
    expect(campaign.levelAt(1)).toMatchObject({ title: expect.stringMatching(/\w/), plot: expect.stringMatching(/\w/) })
    expect(world.exits.length).toBeGreaterThanOrEqual(2)
    expect(idsOf(world, 'ghost').length).toBeGreaterThanOrEqual(3)
    expect(world.width).toBeLessThanOrEqual(25)
    expect(world.height).toBeLessThanOrEqual(19)
  })
})
