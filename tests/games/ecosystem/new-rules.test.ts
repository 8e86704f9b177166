import { describe, expect, test } from 'vitest'
import { game } from '../../../src/games/ecosystem/game.ts'
import { sendAll } from '../../support/games.ts'
import {
  after,
  evenly,
  expectOdds,
  expectPictures,
  find,
  pictureOf,
  play,
  replyTo,
  statsOf,
  worldOf,
} from './support.ts'

const repeat = (line: string, times: number) => Array(times).fill(line)
/** What `read` gives after each line. */
const series = (simulation, lines, read) => lines.map((line) => read(sendAll(simulation, [line])))

describe('age', () => {
  test.each([
    ['g', 'grass'],
    ['W', 'wolf'],
    ['H', 'human'],
  ])('%s dies at its lifespan', (symbol, id) => {
    expect(series(worldOf(symbol, { [`species.${id}.lifespan`]: 3 }), repeat('wait', 3), pictureOf)).toEqual([
      symbol,
      symbol,
      '.',
    ])
  })
  test('counts from birth', () =>
    expect(after('g.', ['wait', 'place grass 1 0', 'wait'], { 'species.grass.lifespan': 2 })).toBe('.g'))
  test('is spread evenly over the last part of a life', () => {
    const diedAt = ({ world }) => world.journal.upTo(4)[0].tick
    expectOdds(worldOf('g', { 'species.grass.lifespan': 4, lifespanSpread: 0.5 }), diedAt, evenly('2', '3', '4'), [
      'tick 4',
    ])
  })
})

describe('arrivals', () => {
  test('come at the edges, by their chance', () => {
    const odds = {
      '.../.../...': 0.5,
      'W../.../...': 1 / 12,
      '..W/.../...': 1 / 12,
      '.../.../W..': 1 / 12,
      '.../.../..W': 1 / 12,
    }
    const sides = { '.W./.../...': 1 / 24, '.../W../...': 1 / 24, '.../..W/...': 1 / 24, '.../.../.W.': 1 / 24 }
    expectPictures('.../.../...', { ...odds, ...sides }, { 'species.wolf.arrivalChance': 0.5 })
  })
  test('displace a plant, but no animal', () => {
    expect(['g', 'H'].map((picture) => after(picture, ['wait'], { 'species.wolf.arrivalChance': 1 }))).toEqual([
      'W',
      'H',
    ])
  })
})

describe('a board that wraps', () => {
  const wrap = true
  test.each([
    ['square4', 'left', '..H/.../.../...'],
    ['square4', 'up', '.../.../.../H..'],
    ['square8', 'up-left', '.../.../.../..H'],
    ['hex', 'up-left', '.../.../.../..H'],
    ['hex', 'up-right', '.../.../.../H..'],
  ])('takes the human round on %s, going %s', (grid, line, expected) =>
    expect(after('H../.../.../...', [line], { grid, wrap })).toBe(expected),
  )

  test.each(['square4', 'square8', 'hex'])('makes every cell the neighbour of its neighbours on %s', (grid) => {
    for (const height of [3, 4, 5]) {
      const { board } = worldOf(repeat('....', height).join('/'), { grid, wrap }).world
      const cells = Array.from({ length: 4 * height }, (_, at) => board.cellAt(at % 4, at >> 2))
      for (const cell of cells) {
        expect(new Set(board.neighboursOf(cell)).size).toBe({ square4: 4, square8: 8, hex: 6 }[grid])
        expect(board.neighboursOf(cell).every((other) => board.neighboursOf(other).includes(cell))).toBe(true)
      }
    }
  })
  test('carries leaps', () => expectPictures('A....', evenly('..A..', '...A.'), { wrap }))
  test('carries seeds and burns', () => expect(after('hb.H', ['wait'], { wrap, spreadChance: 1 })).toBe('hbbh'))
  test('carries scent', () => expect(after('.C.....h.', ['wait'], { wrap })).toBe('C......h.'))
  test('lets nobody meet itself', () => expect(after('W', ['tick 9'], { wrap, spreadChance: 1 })).toBe('W'))
})

describe('hunger', () => {
  const config = { hunger: { enabled: true, turns: 4, meal: 2 } }
  const food = (simulation) => statsOf(simulation).foodTurns
  test('starves the human, unless he eats', () => {
    const simulation = worldOf('Hg', config)
    expect(series(simulation, ['wait', 'wait', 'right', 'wait', 'wait', 'wait'], food)).toEqual([3, 2, 3, 2, 1, 0])
    expect(simulation.world.events).toMatchObject([{ type: 'starved', subject: 'human' }, { type: 'died' }])
  })
  test('begins full whenever it is switched on', () => {
    const lines = ['tick 3', 'set hunger.enabled=false', 'tick 9', 'set hunger.enabled=true', 'tick']
    expect(food(play('H', lines, config))).toBe(3)
  })
})

describe('abilities', () => {
  const human = (simulation) => find(simulation, 'human')[0]

  test('the potion gives strength 10, which falls by 1 a turn to his own', () => {
    const strengths = series(
      worldOf('H', { ability: 'potion' }),
      ['potion', ...repeat('wait', 6)],
      (one) => human(one).strength,
    )
    expect(strengths).toEqual([10, 9, 8, 7, 6, 5, 5])
  })
  test('it wins him a fight with a wolf', () => {
    expect(after('HW', ['ability', 'right'], { ability: 'potion', 'species.wolf.restChance': 1 })).toBe('.H')
  })
  test('it is not spent on one who is as strong already', () => {
    const simulation = play('; organism: 0 0 10/H', ['potion', 'wait'], { ability: 'potion' })
    expect([statsOf(simulation).cooldownTurns, human(simulation).strength]).toEqual([0, 10])
  })

  test('speed doubles three moves, and two more half of the time', () => {
    const simulation = worldOf(`H${'.'.repeat(12)}`, { ability: 'speed' })
    expect(series(simulation, ['speed', ...repeat('right', 3)], (one) => human(one).x)).toEqual([0, 2, 4, 6])
    expectOdds(simulation, (one) => human(one).x, { 9: 0.25, 10: 0.5, 11: 0.25 }, repeat('right', 3))
  })
  test('it meets what is in both cells, and stops at the edge', () => {
    expect(after('Hgg.', ['speed', 'right', 'right'], { ability: 'speed' })).toBe('...H')
  })

  test('the shield drives an attacker to a free cell beside him, for five turns', () => {
    const config = { ability: 'shield', 'species.wolf.seeks': 'human' }
    const pictures = series(worldOf('WH.', config), ['shield', ...repeat('wait', 5)], pictureOf)
    expect(pictures).toEqual(['.HW', 'WH.', '.HW', 'WH.', '.HW', '.W.'])
    expect(after('WH', ['shield'], config)).toBe('WH')
  })

  test('purification kills every neighbour before it can act, for five turns', () => {
    const simulation = worldOf('gWg/bHh/gTg', { ability: 'purification' })
    expect(pictureOf(sendAll(simulation, ['purification']))).toBe('g.g/.H./g.g')
    const survives = () => statsOf(sendAll(simulation, ['place guarana 1 0', 'wait'])).guarana
    expect(Array.from({ length: 5 }, survives)).toEqual([0, 0, 0, 0, 1])
  })
  test('it clears the ground where he steps', () =>
    expect(after('H.W', ['ability', 'right'], { ability: 'purification', 'species.wolf.restChance': 1 })).toBe('.H.'))

  test.each(['potion', 'speed', 'shield', 'purification'])('%s needs five turns to recover, and says so', (ability) => {
    const simulation = play('H', ['ability'], { ability })
    while (statsOf(simulation).abilityTurns > 0) simulation.send('wait')
    expect(statsOf(simulation).cooldownTurns).toBe(5)
    expect(sendAll(simulation, ['ability']).world.reply).toMatch(/is still recovering: it is ready in 4 turns/)
    expect(series(simulation, repeat('ability', 5), (one) => statsOf(one).abilityTurns > 0)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ])
  })

  test('only the chosen one can be used, and the choice is made at the start', () => {
    expect(() => play('H', ['shield'])).toThrow('Your ability is immortality')
    expect(() => play('H', ['set ability=shield'])).toThrow('cannot change during play')
  })
})

test.each([
  ['H', ['immortality', 'immortality'], 'Immortality was on already.'],
  ['H', ['immortality', 'tick 4', 'immortality'], 'Immortality is still recovering: it is ready in 4 turns.'],
  ['H', ['left'], 'The world ends there.'],
  ['W', ['place grass 0 0'], 'That cell is taken (wolf).'],
  ['Wg', ['place grass 0 0 1'], 'Every cell under the brush is taken.'],
  ['H.', ['place human 1 0'], 'A world has one human at most.'],
  ['.', ['erase 0 0'], 'There is nothing there to erase.'],
])('on %s, %j says why nothing happened', (picture, lines, words) => {
  expect(replyTo(picture, lines)).toContain(words)
  expect(game.caption(play(picture, [...lines, 'wait']).world)).toBe('')
})
