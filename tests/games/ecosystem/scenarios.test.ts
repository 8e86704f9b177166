import { describe, expect, test } from 'vitest'
import { game } from '../../../src/games/ecosystem/game.ts'
import { measuresOf } from '../../../src/games/ecosystem/observe.ts'
import { holds } from '../../../src/games/ecosystem/scenario.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { WINS } from './scenario-wins.ts'
import { pictureOf, play, replyTo, worldOf } from './support.ts'

test('every shipped scenario has a win below', () => {
  const scenarios = game.levels.filter((source) => game.readLevel(source).scenario?.par)
  expect(scenarios.map(({ name }) => name)).toEqual(Object.keys(WINS))
  expect(scenarios).toHaveLength(6)
})

describe.each(Object.entries(WINS))('%s', (level, lines) => {
  test.each([1, 'any other'])('is won at par with the seed %s', (seed) => {
    const { world } = sendAll(start(game, { level, seed }), lines)
    expect(world.status).toBe('won')
    expect(holds(world.scenario.par, measuresOf(world))).toBe(true)
    expect(game.text(world)).toMatch(/You have won. Par: .*, met.$/)
  })
  test('shows its goal, and is lost by doing nothing', () => {
    const simulation = start(game, { level })
    expect(simulation.observe().text).toMatch(/Goal: .* Par: /)
    expect(sendAll(simulation, ['tick 200']).world.status).toBe('lost')
  })
})

describe('goals in a header', () => {
  const statusAfter = (...options: Parameters<typeof play>) => play(...options).world.status
  test('are won when all hold', () => {
    const level = '; win: humanStrength >= 8/; win: tick > 1/Hu'
    expect([['right'], ['tick 2'], ['right', 'wait']].map((lines) => statusAfter(level, lines))).toEqual([
      'playing',
      'playing',
      'won',
    ])
  })
  test('are lost when any fails, even on the turn of a win', () => {
    expect(statusAfter('; win: belladonna == 0/; lose: tick > 9/; lose: human = 0/Hb', ['right'])).toBe('lost')
  })
  test.each([
    ['cyber-sheep <= 2', 'a cyber-sheep count of at most 2'],
    ['antelope > 2', 'an antelope count of over 2'],
    ['wolf == 0/; win: tick >= 30', 'no wolf left and at least 30 turns'],
    ['placements <= 1', 'at most 1 placement'],
    ['humanStrength >= 9', 'a strength of at least 9'],
  ])('speak for themselves when there are no words: %s', (condition, words) => {
    expect(worldOf(`; win: ${condition}/C`).world.scenario.goal).toBe(`Win with ${words}.`)
  })

  const PLACING = '; win: wolf == 0/; place: 2 turtle grass/W....'
  test('allow so many placements, a cell each, over a save and an undo', () => {
    const simulation = saveAndLoad(play(PLACING, ['place grass 0 0', 'place grass 4 0 9']))
    expect(pictureOf(sendAll(simulation, ['place turtle 3 0', 'place turtle 2 0']))).toBe('W..Tg')
    expect(simulation.world.reply).toBe('You have used your 2 placements.')
    expect(pictureOf(sendAll(simulation, ['undo 1 step', 'place turtle 2 0']))).toBe('W.T.g')
  })
  test('allow no other edit', () => {
    expect([replyTo(PLACING, ['erase 0 0']), replyTo(PLACING, ['place hogweed 1 0'])]).toEqual([
      'Nothing can be erased in a scenario.',
      'Here you may place only: turtle, grass.',
    ])
  })

  test.each([
    ['; win: soon/W', 'test.txt:1:3: Write win as a comparison'],
    ['; win: wolff == 0/W', 'Did you mean "wolf"?'],
    ['; par: tick <= 3/W', 'test.txt:1:3: par belongs to a scenario'],
    ['; win: wolf == 0/; place: turtle/W', 'test.txt:2:3: Write "place: COUNT SPECIES..."'],
    ['; win: wolf == 0/; place: 2 bear/W', 'test.txt:2:3: Unknown species "bear"'],
  ])('bad one %#', (picture, message) => expect(() => worldOf(picture)).toThrow(message))
})
