import { expect, test } from 'vitest'
import { spreading } from '../../../src/games/ecosystem/systems/spreading.ts'
import { after, evenly, expectOdds, expectPictures, pictureOf, statsOf, worldOf } from './support.ts'

const ALWAYS = { spreadChance: 1 }

test('the system alone spreads the plants, and no animal acts', () => {
  const simulation = worldOf('g..W.', ALWAYS)
  spreading(simulation.world)
  expect(pictureOf(simulation)).toBe('gg.W.')
})

test.each(['g', 'u', 'b', 'h'])('%s sows one time in ten', (plant) => {
  expectPictures(`${plant}.`, { [`${plant}.`]: 0.9, [plant + plant]: 0.1 }, { spreadChance: 0.1 })
})

test('sow thistle has three tries', () => {
  const thistles = (simulation) => statsOf(simulation).sowThistle
  expectOdds(worldOf('.../.t./...', { spreadChance: 0.5 }), thistles, { 1: 1 / 8, 2: 3 / 8, 3: 3 / 8, 4: 1 / 8 })
})

test('a try picks evenly among the free neighbours', () =>
  expectPictures('.g./.H.', evenly('gg./.H.', '.gg/.H.'), ALWAYS))

test('a seedling waits for the next turn', () => expect(after('t....', ['tick 2'], ALWAYS)).toBe('ttt..'))

test('the older plant gets a contested cell', () => expect(after('g.u', ['wait'], ALWAYS)).toBe('ggu'))

test('a plant that was eaten does not spread', () => expect(after('Sg.', ['wait'], ALWAYS)).toBe('.S.'))

test('hogweed kills the animals beside it, but for cyber-sheep, and no plant', () => {
  const simulation = worldOf('SWS/Chg/SHS')
  spreading(simulation.world)
  expect(pictureOf(simulation)).toBe('S.S/Chg/S.S')
})

test.each([
  ['square8', '.../.h./...'],
  ['hex', 'S../.h./S..'],
])('hogweed reaches every neighbour on %s', (grid, expected) => {
  const simulation = worldOf('SSS/ShS/SSS', { grid })
  spreading(simulation.world)
  expect(pictureOf(simulation)).toBe(expected)
})

test('hogweed kills before it spreads', () => expect(after('hH', ['wait'], ALWAYS)).toBe('hh'))

test('hogweed that was eaten kills nobody', () => expect(after('ChH')).toBe('.CH'))
