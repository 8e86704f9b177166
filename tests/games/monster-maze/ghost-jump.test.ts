import { expect, test } from 'vitest'
import { ghostJump } from '../../../src/games/monster-maze/systems/ghost-jump.ts'
import { all, arrange, distance, key, monsters, picture, seeds } from './arrange.ts'

function jumped(rows, config = {}, seed = 1) {
  const simulation = arrange(rows, config, seed)
  ghostJump(simulation.world)
  return simulation
}

test.each([
  ['a tight maze', ['X.>.Z', '#..G.']],
  ['a roomy maze', ['X.>.Z...', '#..G....', '........']],
])('in %s, a ghost can reach every empty corridor cell that is not beside the player, and no other', (_, rows) => {
  const open = rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '.' ? [{ x, y }] : [])))
  const allowed = open.filter((cell) => distance(cell, { x: 2, y: 0 }) > 1)
  const reached = seeds(120).map((seed) => key(all(jumped(rows, {}, seed), 'ghost')[0]))
  expect(new Set(reached)).toEqual(new Set(allowed.map(key)))
})

test('with no such cell, it stays', () => {
  expect(picture(jumped(['X.>GZ']))).toEqual(['X.>GZ'])
})

test('a cell that one ghost leaves is free for the next, unless it is beside the player', () => {
  expect(all(jumped(['X>.GG.']), 'ghost').map(key)).toEqual(['5,0', '3,0'])
  expect(all(jumped(['X>GG.']), 'ghost').map(key)).toEqual(['4,0', '3,0'])
})

test('in a maze packed with ghosts, no two ever share a cell', () => {
  const simulation = arrange(['X>.GGGG', '#.GGZG.', 'GGGGGGG'])
  for (let jump = 0; jump < 50; jump++) {
    ghostJump(simulation.world)
    expect(new Set(monsters(simulation).map(key)).size).toBe(15)
  }
})

test('ghosts wait until they are due', () => {
  const simulation = arrange(['X>.G.'], { ghostSpeed: 3 })
  const seen = seeds(6).map(() => {
    ghostJump(simulation.world)
    return picture(simulation)[0]
  })
  expect(seen).toEqual(['X>.G.', 'X>.G.', 'X>..G', 'X>..G', 'X>..G', 'X>.G.'])
})

test('only what happens in sight is reported', () => {
  const events = (row) => jumped([row], { forwardVision: 3 }).world.events.map(({ type, x }) => [type, x])
  expect(events('X>.ZGZ.')).toEqual([['vanish', 4]])
  expect(events('X>.Z.ZG')).toEqual([['appear', 4]])
  expect(events('X>.ZZG.')).toEqual([])
})
