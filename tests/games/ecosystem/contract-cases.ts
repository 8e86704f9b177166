import fc from 'fast-check'
import { SHIPPED_SPECIES } from '../../../src/games/ecosystem/species.ts'

const annotated = {
  name: 'annotated.txt',
  text: '; organism: 5 4 12\n; organism: 2 2\n; immortal: 3\nW.gg.h\n.SS.A.\nF.H.uT\n.b.A..\nC.t..S\n......',
}

export const cases = {
  'the meadow': {},
  'hexagons with energy': { config: { grid: 'hex', width: 9, height: 8, 'energy.enabled': true } },
  'an annotated level on eight neighbours': { level: annotated, config: { grid: 'square8' } },
  'a small living world that wraps, with speed': {
    preset: 'living',
    config: { width: 9, height: 7, wrap: true, ability: 'speed', 'species.grass.lifespan': 5 },
  },
  'board order, wrapping hexagons and lifespans': {
    preset: 'living',
    config: { order: 'board', grid: 'hex', wrap: true, width: 9, height: 8 },
  },
  'a few of the million lives, with a word': { preset: 'million-lives', config: { width: 20, height: 18, word: 'a' } },
  'winters, with short years': {
    preset: 'winters',
    config: { width: 9, height: 8, 'species.sheep.share': 0.08, winter: { warmTurns: 4, turns: 3, longerBy: 1 } },
  },
  'added species, and purification': {
    level: {
      name: 'added.txt',
      text: '; species.bear.like: wolf\n; species.bear.burns: true\nB.gg.h\n.SS.A.\nF.H.uT\n.gmA..\nC.t..S\n......',
    },
    config: { ability: 'purification', species: { moss: { like: 'grass', initiative: 4 }, sheep: { flees: 'bear' } } },
  },
}

const brush = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(2)).map((numbers) => numbers.join(' '))
const species = fc.constantFrom(...SHIPPED_SPECIES.map(({ id }) => id))

// Only left and right are moves on every grid.
export const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom('left', 'right', 'wait', 'ability', 'eat', 'tick', 'tick 4') },
  { weight: 2, arbitrary: fc.tuple(species, brush).map(([id, where]) => `place ${id} ${where}`) },
  fc.tuple(species, brush).map(([id, where]) => `cover ${id} ${where}`),
  fc.constantFrom('set word=i', 'write'),
  brush.map((where) => `erase ${where}`),
  fc.tuple(species, fc.nat(7)).map(([id, value]) => `set species.${id}.initiative=${value}`),
  fc.constantFrom('set order=board', 'set order=age'),
  fc.boolean().map((value) => `set energy.enabled=${value}`),
)
