import { addComponent, addEntity, removeComponent, removeEntity } from 'bitecs'
import { expect, test } from 'vitest'
import { query } from '../../../src/engine/ecs/query.ts'
import { extendGame } from '../../../src/engine/simulation/extend-game.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { activePlace } from '../../../src/games/maze/cast.ts'
import { game } from '../../../src/games/maze/game.ts'
import { idsOf, saveAndLoad, sendAll, startOn } from '../../support/games.ts'
import { board, forceDrift, maze } from './support.ts'

function add(world, x, ...names) {
  const id = addEntity(world)
  for (const name of ['position', ...names]) addComponent(world, id, world.components[name])
  world.components.position.x[id] = x
  return id
}

test('an added ghost drifts, is counted and saved, and catches', () => {
  const simulation = maze(['P...X'])
  add(simulation.world, 2, 'ghost')
  expect(saveAndLoad(simulation).observe()).toEqual(simulation.observe())
  forceDrift(simulation.world, -1, 0)
  expect(sendAll(simulation, ['wait', 'wait']).observe()).toMatchObject({ status: 'lost', stats: { ghosts: 1 } })
})

test.each([
  ['removed', (world, id) => removeEntity(world, id)],
  ['no longer a ghost', (world, id) => removeComponent(world, id, world.components.ghost)],
])('a ghost that is %s is gone', (_, banish) => {
  const simulation = maze(['PNX'])
  banish(simulation.world, idsOf(simulation.world, 'ghost')[0])
  expect(sendAll(simulation, ['right', 'right']).observe()).toMatchObject({ status: 'won', stats: { ghosts: 0 } })
})

test('an added clone blocks, turns ghosts back, holds a plate and can be taken over', () => {
  const simulation = maze(['P7NJX'])
  add(simulation.world, 1, 'intent')
  forceDrift(simulation.world, -1, 0)
  expect(simulation.send('right')).toBe('none')
  expect(board(sendAll(simulation, ['wait']).world)).toEqual(['PpNjX'])
  expect(simulation.send('select 1 0')).toBe('turn')
})

test('a removed clone leaves its cell, and the active one stays active', () => {
  const simulation = sendAll(maze(['PPPX']), ['select 1 0'])
  removeEntity(simulation.world, idsOf(simulation.world, 'intent')[0])
  expect(board(sendAll(simulation, ['left']).world)).toEqual(['P.pX'])
  expect(activePlace(saveAndLoad(simulation).world)).toBe(0)
})

test('with the active clone removed, the player chooses again', () => {
  const simulation = sendAll(maze(['P.PX']), ['next'])
  removeEntity(simulation.world, idsOf(simulation.world, 'intent')[0])
  expect(['right', 'next', 'right'].map((line) => simulation.send(line))).toEqual(['none', 'free', 'turn'])
  expect(simulation.world.status).toBe('won')
})

test('with no clone at all, nothing moves and nothing breaks', () => {
  const simulation = maze(['P.MX'])
  removeEntity(simulation.world, idsOf(simulation.world, 'intent')[0])
  game.paint(simulation.world, createFrame())
  expect(['next', 'tick'].map((line) => simulation.send(line))).toEqual(['none', 'none'])
  expect([board(simulation.world), game.solve(simulation)]).toEqual([['..MX'], undefined])
})

test('one component makes every ghost chase', () => {
  const chase = extendGame(game, {
    id: 'chase',
    setup(world) {
      for (const id of query(world, [world.components.ghost])) addComponent(world, id, world.components.chaser)
    },
  })
  expect(board(sendAll(startOn(chase, ['P....NX']), ['wait', 'wait', 'wait']).world)).toEqual(['P..M..X'])
})
