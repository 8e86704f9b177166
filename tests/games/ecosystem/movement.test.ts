import { describe, expect, test } from 'vitest'
import { movement } from '../../../src/games/ecosystem/systems/movement.ts'
import { after, evenly, expectOdds, expectPictures, find, pictureOf, play, worldOf } from './support.ts'

function expectSpots(picture, kind, grid, spots) {
  const spotOf = (simulation) => find(simulation, kind).map(({ x, y }) => `${x},${y}`)[0]
  expectOdds(worldOf(picture, { grid }), spotOf, evenly(...spots))
}

test('the system alone moves the animals, and no plant acts', () => {
  const simulation = worldOf('W.h')
  movement(simulation.world)
  expect(pictureOf(simulation)).toBe('.Wh')
})

describe('an animal picks evenly among its neighbours on the board', () => {
  test.each([
    ['square4', '.../.S./...', ['1,0', '0,1', '2,1', '1,2']],
    ['square4', 'S../...', ['1,0', '0,1']],
    ['square8', '.../.S./...', ['0,0', '1,0', '2,0', '0,1', '2,1', '0,2', '1,2', '2,2']],
    ['hex', '.../.S./...', ['1,0', '2,0', '0,1', '2,1', '1,2', '2,2']],
    ['hex', '.../.../S../...', ['0,1', '1,2', '0,3']],
    ['hex', '.../..S/...', ['2,0', '1,1', '2,2']],
  ])('%s %s', (grid, picture, spots) => expectSpots(picture, 'sheep', grid, spots))

  test('and stays when it has none', () => expect(after('W')).toBe('W'))
})

describe('turn order', () => {
  test('higher initiative acts first', () => {
    const events = (config) => play('SW', ['wait'], config).world.events
    expect(events({})).toMatchObject([{ type: 'killed', x: 0 }])
    expect(events({ 'species.sheep.initiative': 6 })).toMatchObject([{ type: 'killed', x: 1 }])
  })

  test('then the older, which is the earlier in reading order, across species', () => {
    const equals = { 'species.sheep.strength': 11 }
    expect([after('SC', ['wait'], equals), after('CS', ['wait'], equals)]).toEqual(['.S', '.C'])
  })

  test('a placed organism is the youngest', () => {
    expect(after('.C', ['place sheep 0 0', 'wait'], { 'species.sheep.strength': 11 })).toBe('C.')
  })

  test('plants and animals of one initiative interleave by age', () => {
    const config = { 'species.hogweed.initiative': 5 }
    expect([after('hW', ['wait'], config), after('Wh', ['wait'], config)]).toEqual(['h.', '..'])
  })

  test('initiative may change during play', () => {
    expect(after('Wh', ['set species.hogweed.initiative=6', 'wait'])).toBe('.h')
  })
})

describe('the fox', () => {
  test('keeps off stronger plants, and stays when all are', () => {
    expect([after('bF.'), after('bFb')]).toEqual(['b.F', 'bFb'])
  })
  test('keeps off stronger animals', () => expect(after('HF')).toBe('HF'))
  test('attacks an equal', () => expect(after('HF', ['wait'], { 'species.human.strength': 3 })).toBe('F.'))
  test('chooses evenly among the rest', () => expectPictures('gF./.b.', evenly('F../.b.', 'g.F/.b.')))
})

test('a turtle stays put three times in four', () => expectPictures('T.', { 'T.': 0.75, '.T': 0.25 }))

describe('the antelope', () => {
  test('jumps over what is between', () => expect(after('Ab.')).toBe('.bA'))
  test('stays when no jump lands on the board', () => expect(after('A./..')).toBe('A./..'))
  test('jumps as far as the config says', () => {
    expect(after('A....', ['wait'], { 'species.antelope.jump': 4 })).toBe('....A')
  })
  test.each([
    ['square4', ['2,0', '0,2', '4,2', '2,4']],
    ['square8', ['0,0', '2,0', '4,0', '0,2', '4,2', '0,4', '2,4', '4,4']],
    ['hex', ['1,0', '3,0', '0,2', '4,2', '1,4', '3,4']],
  ])('jumps in straight lines on %s', (grid, spots) => {
    expectSpots('...../...../..A../...../.....', 'antelope', grid, spots)
  })
})

describe('the human', () => {
  test.each([
    ['square4', { up: [1, 0], down: [1, 2], left: [0, 1], right: [2, 1], wait: [1, 1], tick: [1, 1] }],
    ['square8', { 'up-left': [0, 0], 'up-right': [2, 0], 'down-left': [0, 2], 'down-right': [2, 2] }],
    ['hex', { 'up-left': [1, 0], 'up-right': [2, 0], 'down-left': [1, 2], 'down-right': [2, 2], left: [0, 1] }],
  ])('follows each order on %s, and only for one turn', (grid, moves) => {
    for (const [line, [x, y]] of Object.entries(moves)) {
      expect(find(play('.../.H./...', [line, 'tick'], { grid }), 'human')).toMatchObject([{ x, y, age: 2 }])
    }
  })

  test('stays at the edge while the turn is played', () => {
    expect(play('H.', ['left']).observe()).toMatchObject({ tick: 1, text: expect.stringMatching(/^H\./) })
  })

  test('moves at his own initiative', () => expect(after('WH.', ['right'])).toBe('.W.'))

  test('leaves his score behind, and the world goes on', () => {
    expect(play('H.b', ['wait', 'right', 'right', 'left', 'wait']).observe()).toMatchObject({
      status: 'playing',
      tick: 5,
      stats: { human: 0, turnsSurvived: 2 },
      text: expect.stringContaining('You survived 2 turns.'),
    })
  })
})
