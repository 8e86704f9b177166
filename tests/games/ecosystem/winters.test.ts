import { describe, expect, test } from 'vitest'
import { game } from '../../../src/games/ecosystem/game.ts'
import { describeFlock } from '../../../src/games/ecosystem/observe.ts'
import { surroundings } from '../../../src/games/ecosystem/surroundings.ts'
import { forecastOf } from '../../../src/games/ecosystem/systems/seasons.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { find, pictureOf, play, statsOf, worldOf } from './support.ts'

const NO_REGROWTH = Object.fromEntries(
  ['grass', 'sowThistle', 'guarana', 'belladonna', 'hogweed'].map((id) => [`species.${id}.share`, 0]),
)
/** Three warm turns, and then winters of 2, 3, 4... */
const YEAR = { 'winter.enabled': true, 'winter.warmTurns': 3, 'winter.turns': 2, 'winter.longerBy': 1, ...NO_REGROWTH }
const TAME = { 'species.sheep.tame': true, 'species.human.initiative': 6 }
const HUNGER = { 'hunger.enabled': true, 'hunger.meal': 0, 'species.sheep.nourishment': 5 }
const HUNTER = { 'species.wolf.seeks': 'sheep human' }

describe.each(['age', 'board'])('with order=%s', (order) => {
  const run = (picture, lines, ...configs) => play(picture, lines, Object.assign({ order }, ...configs))

  test('the seasons come in turn, each is announced, and each winter is longer', () => {
    const simulation = run('H', [], YEAR)
    const seen = Array.from({ length: 11 }, () => {
      const { season, turnsLeft } = forecastOf(simulation.world)
      const told = sendAll(simulation, ['wait']).world.events.map(({ type }) => ` then ${type}`)
      return `${season} ${turnsLeft}${told}`
    })
    const warm = ['spring 3', 'summer 2 then autumn', 'autumn 1 then winter']
    const end = ['winter 2', 'winter 1 then spring']
    expect(seen).toEqual([...warm, ...end, ...warm, 'winter 3', ...end])
    expect(statsOf(simulation).winters).toBe(2)
    expect(game.text(simulation.world)).toContain('Winter 3 comes in 3 turns, and lasts 4.')
  })

  test("a winter counts only if he outlives its last turn, and a new human's count starts at 0", () => {
    const wintersWith = (turns) => statsOf(run('H', ['tick 20'], YEAR, HUNGER, { 'hunger.turns': turns })).winters
    expect([wintersWith(5), wintersWith(6)]).toEqual([0, 1])
    expect(statsOf(run('H', ['tick 5', 'erase 0 0', 'place human 0 0'], YEAR)).winters).toBe(0)
  })

  test('plants spread in the warm seasons alone', () => {
    const counts = [3, 5, 6].map((turns) => statsOf(run('g......', [`tick ${turns}`], YEAR, { spreadChance: 1 })).grass)
    expect(counts).toEqual([4, 4, 5])
  })

  test('frost kills in winter alone, and spring brings plants back to their share', () => {
    const config = { 'species.grass.frostChance': 1, 'species.grass.share': 0.5 }
    expect([3, 4, 5].map((turns) => statsOf(run('g.../....', [`tick ${turns}`], YEAR, config)).grass)).toEqual([
      1, 0, 4,
    ])
  })

  test('each winter brings the pack that was forecast, and a bigger one each year', () => {
    const config = { 'species.wolf.winterPack': 1.5, 'species.wolf.restChance': 1 }
    const simulation = run(Array(9).fill('.........').join('/'), ['tick 2'], YEAR, config)
    expect([statsOf(simulation).wolf, forecastOf(simulation.world).pack]).toEqual([0, 2])
    expect(statsOf(sendAll(simulation, ['tick'])).wolf).toBe(2)
    expect(statsOf(sendAll(simulation, ['tick 5'])).wolf).toBe(2 + 3)
  })

  test('a tame animal within reach follows him, and one beyond it does not', () => {
    const simulation = run('S.....S..H......', Array(5).fill('right'), TAME, { 'species.sheep.restChance': 1 })
    expect(pictureOf(simulation)).toBe('S..........S..H.')
    expect(statsOf(simulation)).toMatchObject({ sheep: 2, flock: 1 })
  })

  test('a flock of nine keeps up with a long walk, grazing as it goes', () => {
    const [bare, grassy] = ['.'.repeat(16), '..g...g..g..g...']
    const rows = [`....${grassy}`, `.SS.${bare}`, `SSS.${grassy}`, `SSH.${bare}`, `.SS.${grassy}`, `....${bare}`]
    const hungry = { 'energy.enabled': true, 'energy.startShare': 0.7 }
    expect(statsOf(run(rows.join('/'), Array(16).fill('right'), TAME, hungry)).flock).toBe(9)
  })

  test('he changes places with one of his flock, and nobody is hurt', () => {
    const simulation = run('HS', ['right', 'tick 9'], TAME)
    expect(pictureOf(simulation)).toBe('SH')
    expect(game.audit(simulation.world)).toEqual([])
  })

  test('the flock grazes when it is hungry, and leaves the grass when it is full', () => {
    const grassLeft = (share) =>
      statsOf(run('HSg', ['wait'], TAME, { 'energy.enabled': true, 'energy.startShare': share })).grass
    expect([grassLeft(0.5), grassLeft(1)]).toEqual([0, 1])
  })

  test('eating a sheep feeds him, and costs the lamb that the panel says it will', () => {
    const configs = [YEAR, TAME, HUNGER]
    const picture = '.SS../.SHS./.....'
    const spared = run(picture, ['tick 4'], ...configs)
    expect(describeFlock(spared.world)).toMatchObject({ lambs: 2, lambsAfterMeal: 1, meal: 4 })
    expect(statsOf(sendAll(spared, ['wait']))).toMatchObject({ flock: 6, foodTurns: 25 })
    expect(statsOf(run(picture, ['tick 4', 'eat'], ...configs))).toMatchObject({ flock: 4, foodTurns: 29 })
  })

  test('a lone sheep bears no lamb', () => {
    expect(statsOf(run('HS../....', ['tick 5'], YEAR, TAME, { 'flock.lambs': 2 })).sheep).toBe(1)
  })

  test('a poisonous flock is deadly to eat', () => {
    expect(pictureOf(run('HS', ['eat'], TAME, { 'species.sheep.poisonous': true }))).toBe('..')
  })

  test.each(['shield', 'immortality'])('his %s keeps a wolf off the flock for as long as it lasts', (ability) => {
    const sheepAfter = (lines) => statsOf(run('HSW', lines, TAME, HUNTER, { ability })).sheep
    expect([['wait'], ['ability', 'tick 4'], ['ability', 'tick 5']].map(sheepAfter)).toEqual([0, 1, 0])
  })

  test('a game saved in mid-winter plays on alike', () => {
    const config = { order, 'winter.warmTurns': 6, 'flock.reach': 12 }
    const simulation = sendAll(start(game, { preset: 'winters', config }), ['tick 8'])
    expect(forecastOf(simulation.world).season).toBe('winter')
    expect(statsOf(simulation).flock).toBeGreaterThan(1)
    const lines = ['shield', 'left', 'eat', 'tick 40']
    expect(sendAll(saveAndLoad(simulation), lines).observe()).toEqual(sendAll(simulation, lines).observe())
  })
})

test('with no flock, eating takes no turn and says why', () => {
  const simulation = worldOf('H.......S', TAME)
  expect(simulation.send('eat')).toBe('none')
  expect(simulation.world).toMatchObject({ tick: 0, reply: 'You have no flock to eat from.' })
})

test('grass that does not feed him is trampled, and not told as a meal', () => {
  const toldWith = (nourishment) => {
    const simulation = play('Hg', ['right'], { ...HUNGER, 'species.grass.nourishment': nourishment })
    expect(pictureOf(simulation)).toBe('.H')
    return simulation.world.events.map(({ type }) => type)
  }
  expect([toldWith(0), toldWith(1)]).toEqual([[], ['ate']])
})

test('hunger weakens him until he eats', () => {
  const simulation = worldOf('HS', { ...TAME, ...HUNGER, 'hunger.weakAt': 27 })
  const strengthAfter = (line) => find(sendAll(simulation, [line]), 'human')[0].strength
  expect(['tick 2', 'wait', 'wait', 'eat', 'tick 2', 'set hunger.enabled=false', 'wait'].map(strengthAfter)).toEqual([
    5, 3, 3, 5, 3, 3, 5,
  ])
})

test('a step beside a hunter that moves after him is marked deadly, and striking it first is not', () => {
  const config = { ...TAME, ...HUNTER, 'species.human.strength': 9 }
  const deadly = (picture) => surroundings(worldOf(picture, config).world).map(({ isDeadly }) => isDeadly)
  expect([deadly('.H.W'), deadly('.HW.')]).toEqual([
    [false, true],
    [false, false],
  ])
})

test('a species may be named after a stat that its world does not show', () => {
  const config = { 'species.flock.like': 'sheep', 'species.winters.like': 'wolf' }
  expect(statsOf(worldOf('H', config))).toMatchObject({ flock: 0, winters: 0 })
  expect(() => worldOf('H', { ...config, ...YEAR })).toThrow('species.winters has the name of a stat')
  expect(() => worldOf('H', { ...config, ...TAME })).toThrow('species.flock has the name of a stat')
})
