import { describe, expect, test } from 'vitest'
import { game } from '../../../src/games/maze/game.ts'
import { start } from '../../support/games.ts'
import { winRates } from './win-rates.ts'

const names = game.levels.map((level) => level.name)

test('has ten maps, and all but the first have clones', () => {
  const hasClones = names.map((level) => start(game, { level }).world.pools.clones.count > 1)
  expect(hasClones).toEqual([false, ...Array(9).fill(true)])
})

describe.each(names)('%s', (level) => {
  test('has a story, two exits and three ghosts, and fits a phone', () => {
    const { campaign, world } = start(game, { level })
    expect(campaign.levelAt(1)).toMatchObject({ title: expect.stringMatching(/\w/), plot: expect.stringMatching(/\w/) })
    expect(world.exits.length).toBeGreaterThanOrEqual(2)
    expect(world.pools.ghosts.count).toBeGreaterThanOrEqual(3)
    expect(world.width).toBeLessThanOrEqual(25)
    expect(world.height).toBeLessThanOrEqual(19)
  })

  test('is neither too easy nor too hard, and switching pays', () => {
    const { blind, carefulAlone, careful } = winRates(level)
    expect(careful).toBeGreaterThanOrEqual(50)
    if (level === names[0]) expect(blind).toBeGreaterThanOrEqual(70)
    else expect(careful - carefulAlone).toBeGreaterThanOrEqual(5)
    if (level === names.at(-1)) expect(blind).toBeLessThanOrEqual(20)
  })
})
