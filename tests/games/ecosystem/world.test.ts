import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '../../../src/engine/errors.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { SHIPPED_SPECIES } from '../../../src/games/ecosystem/species.ts'
import { idsOf, SEEDED, start } from '../../support/games.ts'
import { after, find, pictureOf, play, statsOf, worldOf } from './support.ts'

const onlyShares = (shares) =>
  Object.fromEntries(SHIPPED_SPECIES.map(({ id }) => [`species.${id}.share`, shares[id] ?? 0]))

test('the species have their symbols, strengths and initiatives', () => {
  const { world } = worldOf('WSFTACHgtubh')
  const rows = game
    .entities(world)
    .map(({ kind, strength }) => `${kind} ${strength} ${world.config.species[kind].initiative}`)
  expect(rows.join(', ')).toBe(
    'wolf 9 5, sheep 4 4, fox 3 7, turtle 2 1, antelope 4 4, cyberSheep 11 4, human 5 4, ' +
      'grass 0 0, sowThistle 0 0, guarana 0 0, belladonna 99 0, hogweed 10 0',
  )
})

test('no cell ever has two organisms, and the counts agree with the board', () => {
  const row = fc.string({ unit: fc.constantFrom(...'WSFTACgtubh....'), minLength: 1, maxLength: 7 })
  const config = fc.record({
    grid: fc.constantFrom('square4', 'square8', 'hex'),
    spreadChance: fc.constantFrom(0.1, 1),
    'energy.enabled': fc.boolean(),
    'species.hogweed.initiative': fc.nat(7),
    'species.antelope.jump': fc.integer({ min: 1, max: 4 }),
  })
  const lines = fc.array(fc.constantFrom('left', 'right', 'immortality', 'wait'), { minLength: 15, maxLength: 15 })
  const check = (rows, settings, orders) => {
    const simulation = worldOf(['H', ...rows].join('/'), settings)
    for (const order of orders) {
      simulation.send(order)
      const [entities, stats, picture] = [game.entities(simulation.world), statsOf(simulation), pictureOf(simulation)]
      expect(new Set(entities.map(({ x, y }) => `${x},${y}`)).size).toBe(stats.organisms)
      expect(entities.length).toBe(stats.organisms)
      expect(SHIPPED_SPECIES.map(({ symbol }) => picture.split(symbol).length - 1)).toEqual(
        SHIPPED_SPECIES.map(({ id }) => stats[id]),
      )
      expect(game.audit(simulation.world)).toEqual([])
    }
  }
  fc.assert(fc.property(fc.array(row, { minLength: 2, maxLength: 7 }), config, lines, check), {
    ...SEEDED,
    numRuns: 60,
  })
})

test('the audit notices two organisms in a cell', () => {
  const { world } = worldOf('WS')
  const [wolf, sheep] = idsOf(world, 'organism')
  world.components.organism.cell[sheep] = world.components.organism.cell[wolf]
  expect(game.audit(world)).toEqual(['two organisms share a cell'])
})

describe('sowing', () => {
  test.each(['meadow', 'classic', 'hex', 'living'])('%s opens with every species and one human', (preset) => {
    const stats = statsOf(start(game, { preset }))
    expect(SHIPPED_SPECIES.filter(({ id }) => stats[id] === 0)).toEqual([])
    expect(stats.human).toBe(1)
  })
  test('meadow is the default', () =>
    expect(start(game, { preset: 'meadow' }).observe()).toEqual(start(game).observe()))
  test('million is a million', () => {
    const config = game.config.parse(game.presets.million.config)
    expect(game.size(config, undefined).entities / 1e6).toBeCloseTo(1, 2)
  })
  test('each species gets its share, and shares of 1 fill the board', () => {
    const config = { width: 7, height: 11, ...onlyShares({ wolf: 0.1, sheep: 0.2, grass: 0.7 }) }
    expect(statsOf(start(game, { config }))).toMatchObject({ wolf: 8, sheep: 15, grass: 54, organisms: 77, human: 0 })
  })
  test('a board too small for everyone takes the human first', () => {
    expect(pictureOf(start(game, { config: { width: 1, height: 1 } }))).toBe('H')
  })
  test('one share leaves the others alone', () => {
    const stats = statsOf(start(game, { config: { 'species.grass.share': 0.5 } }))
    expect(stats).toMatchObject({ grass: 200, sheep: statsOf(start(game)).sheep })
  })
  test('shares over 1 are refused', () => {
    const config = onlyShares({ wolf: 0.6, grass: 0.5 })
    expect(() => start(game, { config })).toThrow('add up to 1.1, and may be at most 1: wolf 0.6, grass 0.5.')
  })
})

describe('levels', () => {
  test('annotations give strength, age and Immortality', () => {
    const simulation = worldOf('; organism: 2 0 8/; organism: 1 0/; immortal: 2/gWH')
    expect(game.entities(simulation.world).map(({ kind, strength }) => [kind, strength])).toEqual([
      ['human', 8],
      ['wolf', 9],
      ['grass', 0],
    ])
    expect(statsOf(simulation).immortalTurns).toBe(2)
  })

  test.each([
    ['H./.H', 'test.txt:2:2: This is a second human'],
    ['Ww', 'test.txt:1:2: Unknown symbol "w"'],
    ['; title: nothing', 'test.txt: The level is empty'],
    ['; organism: 1 0/W.', 'test.txt:1:3: There is no organism at 1 0'],
    ['; organism: 2 0/W./W.', 'test.txt:1:3: 2 0 is off the 2×2 board'],
    ['; organism: 0 0/; organism: 0 0/W', 'test.txt:2:3: The organism at 0 0 is listed twice'],
    ['; organism: wolf/W', 'test.txt:1:3: Write "organism: X Y"'],
    ['; immortal: yes/H', 'test.txt:1:3: immortal must be a number'],
    ['; immortal: 1/W', 'test.txt:1:3: There is no human'],
    ['.'.repeat(2049), 'the limit is 2048×2048'],
  ])('bad level %#', (picture, message) => expect(() => worldOf(picture)).toThrow(message))
})

describe('place and erase', () => {
  test('take no turn', () => {
    const simulation = play('W..', ['place sowThistle 1 0', 'PLACE cyber-sheep 2 0', 'erase 0 0'])
    expect([pictureOf(simulation), simulation.world.tick]).toEqual(['.tC', 0])
  })
  test.each(['place wolf 0 0', 'place human 1 0', 'erase 1 0'])('%s is refused on "H."', (line) => {
    expect(worldOf('H.').send(line)).toBe('none')
  })
  test('a radius covers a disc, spares the living and stops at the edge', () => {
    expect(after('W.../..../..../....', ['place grass 0 0 2'])).toBe('Wgg./ggg./gg../....')
    expect(after('ggg/ggg/ggg', ['erase 1 1 1'], { grid: 'hex' })).toBe('g../.../g..')
    expect(after('...', ['place human 1 0 99999999999'])).toBe('.H.')
  })
  test('a recycled entity keeps nothing of the dead', () => {
    const simulation = play('Wu', ['wait', 'erase 1 0', 'place sheep 0 0'])
    expect(find(simulation, 'sheep')).toMatchObject([{ strength: 4, age: 0 }])
  })
  test('a new human starts afresh', () => {
    const simulation = play('H', ['immortality', 'erase 0 0', 'place human 0 0'])
    expect(statsOf(simulation)).toMatchObject({ immortalTurns: 0, cooldownTurns: 0, turnsSurvived: 0 })
  })
  test.each([
    ['place wolff 0 0', 'Did you mean "wolf"?'],
    ['place wolf 0', 'Write it as: place SPECIES X Y [RADIUS]'],
    ['erase 2 0', 'X is 0 to 1, and Y is 0 to 0'],
    ['erase -1 0', 'off the board'],
    ['up-left', 'A square4 grid has no "up-left"'],
    ['wiat', 'Did you mean "wait"?'],
  ])('%s is explained', (line, message) => {
    expect(() => worldOf('H.').send(line)).toThrow(InputError)
    expect(() => worldOf('H.').send(line)).toThrow(message)
  })
})

test('one board has one hash, whether it was drawn, painted or painted over', () => {
  const hashes = [
    play('W.g', []),
    play('...', ['place wolf 0 0', 'place grass 2 0']),
    play('S..', ['place wolf 1 0', 'erase 0 0 1', 'place wolf 0 0', 'place grass 2 0']),
  ].map((simulation) => simulation.observe().hash)
  expect(new Set(hashes).size).toBe(1)
})
