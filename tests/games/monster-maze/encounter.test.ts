import { expect, test } from 'vitest'
import { game } from '../../../src/games/monster-maze/game.ts'
import { encounter } from '../../../src/games/monster-maze/systems/encounter.ts'
import { sendAll } from '../../support/games.ts'
import { all, arrange, distance, eventTypes, key, monsters, seeds, stats } from './arrange.ts'

const outcome = (simulation) => [stats(simulation).scene, stats(simulation).lives, simulation.world.values.shuffles - 1]

test.each([
  ['a ghost beside the player shuffles for free', ['X^G.', '....'], ['ghost', 6, 1]],
  ['a ghost on a diagonal is 2 away', ['X^..', '..G.'], ['', 6, 0]],
  ['a zombie beside the player does nothing yet', ['X^Z.', '....'], ['', 6, 0]],
])('%s', (_, rows, expected) => {
  const simulation = arrange(rows)
  encounter(simulation.world)
  expect(outcome(simulation)).toEqual(expected)
})

test.each([
  ['a zombie that reaches the player takes a life', 'X^Z..', 'left', {}, ['zombie', 5, 1]],
  ['stepping onto a zombie counts', 'X>Z..', 'forward', { zombieSpeed: 9 }, ['zombie', 5, 1]],
  ['even if it was due to move, so the two never swap', 'X>Z..', 'forward', {}, ['zombie', 5, 1]],
  ['two zombies at once take one life', 'XZ^Z.', 'left', {}, ['zombie', 5, 1]],
  ['a ghost comes first, and saves the life', 'X>ZG.', 'forward', { ghostSpeed: 9 }, ['ghost', 6, 1]],
  ['a ghost that is due has gone before it can touch', 'X>.G..', 'forward', {}, ['', 6, 0]],
  ['an endless game takes no life', 'X^Z..', 'left', { endless: true }, ['zombie', 6, 1]],
  ['the last life ends the game', 'X^Z..', 'left', { lives: 1 }, ['gameOver', 0, 0]],
])('%s', (_, row, move, config, expected) => {
  const simulation = sendAll(arrange([row], config), [move])
  expect(outcome(simulation)).toEqual(expected)
  expect(game.audit(simulation.world)).toEqual([])
})

test('losing reports the zombie and then the end, both urgently', () => {
  const simulation = sendAll(arrange(['X>Z.'], { lives: 1 }), ['forward'])
  expect(simulation.world.status).toBe('lost')
  expect(eventTypes(simulation)).toEqual(['step', 'zombie', 'gameOver'])
  expect(simulation.world.events.map((event) => event.urgent)).toEqual([undefined, true, true])
})

test('the counters go on through an encounter', () => {
  const simulation = sendAll(arrange(['X>Z...'], { ghostSpeed: 2, zombieSpeed: 5 }), ['left', 'right', 'forward'])
  expect(stats(simulation)).toMatchObject({
    scene: 'zombie',
    playerMoves: 3,
    ghostMoves: 1,
    zombieMoves: 0,
    movesSinceGhosts: 1,
    movesSinceZombies: 3,
  })
})

test('an endless game moves only the player, far from the exit and clear of the monsters', () => {
  const config = { endless: true, ghostSpeed: 9, zombieSpeed: 9, radiusToExit: 5, monsterClearance: 4 }
  for (const seed of seeds(20)) {
    const simulation = arrange(['X>Z...G.........'], config, seed)
    const before = monsters(simulation)
    simulation.send('forward')
    expect(monsters(simulation)).toEqual(before)
    expect(distance(all(simulation, 'player')[0], before[0])).toBeGreaterThan(4)
  }
})

test('an endless game goes on when monsters hold every landing, and a tick there is no encounter', () => {
  const simulation = sendAll(arrange(['X>ZZ'], { endless: true, zombieSpeed: 9, radiusToExit: 2 }), ['forward'])
  expect(key(all(simulation, 'player')[0])).toBe('3,0')
  expect(stats(sendAll(simulation, ['tick'])).scene).toBe('')
  expect(stats(sendAll(simulation, ['left'])).scene).toBe('zombie')
})
