import fc from 'fast-check'
import { SPECIES } from '../../../src/games/ecosystem/species.ts'

const annotated = {
  name: 'annotated.txt',
  text: '; organism: 5 4 12\n; organism: 2 2\n; immortal: 3\nW.gg.h\n.SS.A.\nF.H.uT\n.b.A..\nC.t..S\n......',
}

export const cases = {
  'the meadow': {},
  'hexagons with energy': { config: { grid: 'hex', width: 9, height: 8, 'energy.enabled': true } },
  'an annotated level on eight neighbours': { level: annotated, config: { grid: 'square8' } },
}

const brush = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(2)).map((numbers) => numbers.join(' '))
const species = fc.constantFrom(...SPECIES.map(({ id }) => id))

// Only left and right are moves on every grid.
export const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom('left', 'right', 'wait', 'immortality', 'tick', 'tick 4') },
  { weight: 2, arbitrary: fc.tuple(species, brush).map(([id, where]) => `place ${id} ${where}`) },
  brush.map((where) => `erase ${where}`),
  fc.tuple(species, fc.nat(7)).map(([id, value]) => `set species.${id}.initiative=${value}`),
  fc.boolean().map((value) => `set energy.enabled=${value}`),
)
