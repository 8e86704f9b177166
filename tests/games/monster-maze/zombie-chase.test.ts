import fc from 'fast-check'
import { expect, test } from 'vitest'
import { game } from '../../../src/games/monster-maze/game.ts'
import { zombieChase } from '../../../src/games/monster-maze/systems/zombie-chase.ts'
import { SEEDED, start } from '../../support/games.ts'
import { all, arrange, distance, key, monsters, picture } from './arrange.ts'

function chased(rows) {
  const simulation = arrange(rows)
  zombieChase(simulation.world)
  return simulation
}

test.each([
  ['from the south-east it takes NW', ['^..X', '....', '..Z.'], ['^..X', '.Z..', '....']],
  ['then W, before N', ['^..X', '.#..', '..Z.'], ['^..X', '.#..', '.Z..']],
  ['from the north-east it takes W before SW', ['..ZX', '....', '^...'], ['.Z.X', '....', '^...']],
  ['from the south-west it takes N before NE', ['..^X', '....', 'Z...'], ['..^X', 'Z...', '....']],
  ['from the north-west it takes S before E and SE', ['Z..X', '....', '..^.'], ['...X', 'Z...', '..^.']],
  ['it slips between two corners', ['...X', 'Z#..', '#...', '..^.'], ['...X', '.#..', '#Z..', '..^.']],
  ['a wall traps it, since no step is strictly nearer', ['...X', '^#Z.', '....'], ['...X', '^#Z.', '....']],
  ['it never enters the exit', ['^XZ', '...'], ['^XZ', '...']],
  ['a ghost is in its way', ['^.GZX'], ['^.GZX']],
  ['it follows one placed before it', ['^.12X'], ['^ZZ.X']],
  ['it waits behind one placed after it', ['^.21X'], ['^Z.ZX']],
])('%s', (_, before, after) => {
  expect(picture(chased(before))).toEqual(after)
})

test("the player's cell is open to every zombie beside it", () => {
  expect(all(chased(['Z^ZX']), 'zombie').map(key)).toEqual(['1,0', '1,0'])
})

test('in any maze, the chase equals a plain reading of the rule', () => {
  const neighbours = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })))
  const config = { width: 13, height: 11, loopShare: 0.7, ghosts: 5, zombies: 25, zombieSpeed: 1 }
  const property = fc.property(fc.nat(), (seed) => {
    const simulation = start(game, { level: 'generated', config, seed })
    const { world } = simulation
    const [player] = all(simulation, 'player')
    const expected = monsters(simulation)
    const isFree = (cell) =>
      world.layers.terrain[cell.y * world.width + cell.x] === 0 && !expected.some((other) => key(other) === key(cell))
    for (let round = 0; round < 8; round++) {
      for (const zombie of expected.slice(config.ghosts)) {
        const step = neighbours
          .map(({ dx, dy }) => ({ x: zombie.x + dx, y: zombie.y + dy }))
          .find((to) => (isFree(to) || key(to) === key(player)) && distance(to, player) < distance(zombie, player))
        Object.assign(zombie, step)
      }
      zombieChase(world)
      expect(monsters(simulation)).toEqual(expected)
    }
  })
  fc.assert(property, SEEDED)
})
