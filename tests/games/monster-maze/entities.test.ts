import { addComponent, hasComponent, removeComponent, removeEntity } from 'bitecs'
import { expect, test } from 'vitest'
import { spawn } from '../../../src/engine/ecs/spawn.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { ghostsOf, playersOf, zombiesOf } from '../../../src/games/monster-maze/board.ts'
import * as exported from '../../../src/games/monster-maze/index.ts'
import { saveAndLoad, sendAll, start, startOn } from '../../support/games.ts'
import { all, arrange, picture } from './arrange.ts'

const { game } = exported

/** As `setup` leaves it, with no line sent. */
function fresh(config = {}) {
  const speeds = { ghostSpeed: 1, zombieSpeed: 1 }
  const simulation = startOn(game, ['X........', '.........', '.........'], { config: { ...speeds, ...config } })
  const { world } = simulation
  return { simulation, world, player: playersOf(world)[0], ...world.components }
}

test('every listed system is exported', () => {
  expect(exported).toEqual(expect.objectContaining(game.systems))
})

test('movement, run alone, carries out an intent, and marks a player who has none as idle', () => {
  const { simulation, world, player, intent, facing, idle } = fresh()
  const before = facing.direction[player]
  simulation.runSystem('movement')
  expect(hasComponent(world, player, idle)).toBe(true)
  intent.turn[player] = 1
  simulation.runSystem('movement')
  expect([facing.direction[player], hasComponent(world, player, idle)]).toEqual([(before + 1) & 3, false])
})

test.each([
  ['ghostJump', 'ghost'],
  ['zombieChase', 'zombie'],
])('%s, run alone, moves its monsters', (system, kind) => {
  const { simulation } = fresh()
  const before = all(simulation, kind)
  simulation.runSystem(system)
  expect(all(simulation, kind)).not.toEqual(before)
})

test('encounter, reachExit and remember each work alone', () => {
  const { simulation, world, player, position } = fresh()
  spawn(world, { position: { x: position.x[player], y: position.y[player] }, zombie: {} })
  simulation.runSystem('encounter')
  expect(world.values.lives).toBe(5)
  world.layers.seen.fill(0)
  simulation.runSystem('remember')
  expect(world.layers.seen.filter(Boolean)).toHaveLength(50)
  position.x[player] = position.y[player] = 0
  simulation.runSystem('reachExit')
  expect(world.status).toBe('won')
})

test('a zombie is whoever has the component', () => {
  const simulation = arrange(['X>.....G.Z'], { ghostSpeed: 99 })
  const { world } = simulation
  const { ghost, zombie } = world.components
  const [[wasGhost], [wasZombie]] = [ghostsOf(world), zombiesOf(world)]
  removeComponent(world, wasGhost, ghost)
  addComponent(world, wasGhost, zombie)
  removeComponent(world, wasZombie, zombie)
  spawn(world, { position: { x: 4, y: 0 }, zombie: {} })
  expect(picture(sendAll(simulation, ['left']))).toEqual(['X^.Z..Z...'])
})

const crowd = (world, kind) => Array.from({ length: 60 }, () => spawn(world, { position: {}, [kind]: {} }))

test.each([
  ['no player', (world) => removeEntity(world, playersOf(world)[0])],
  ['a second player', (world) => spawn(world, { position: {}, facing: {}, intent: {} })],
  ['more ghosts than cells, all in one wall', (world) => crowd(world, 'ghost')],
  ['more zombies than cells, all in one wall', (world) => crowd(world, 'zombie')],
  ['a ghost that is a zombie too', (world) => addComponent(world, ghostsOf(world)[0], world.components.zombie)],
  ['a ghost with no place', (world) => removeComponent(world, ghostsOf(world)[0], world.components.position)],
])('a world with %s plays, paints and is saved', (_, edit) => {
  const simulation = start(game, { level: '2', config: { lives: 99, ghostSpeed: 2, zombieSpeed: 1 } })
  edit(simulation.world)
  for (let move = 0; move < 40; move++) {
    simulation.send(move % 3 ? 'forward' : 'left')
    game.paint(simulation.world, createFrame())
    if (move % 5 !== 0) continue
    expect(saveAndLoad(simulation).observe({ entities: true })).toEqual(simulation.observe({ entities: true }))
  }
})

test.each(Object.keys(game.systems))('with %s off, the rest keep the invariants', (name) => {
  const simulation = sendAll(arrange(['X.<..Z', '...G..'], { lives: 99 }), [`system ${name} off`])
  for (let move = 0; move < 60; move++) {
    simulation.send(move % 4 === 3 ? 'left' : 'forward')
    expect(game.audit(simulation.world)).toEqual([])
  }
})
