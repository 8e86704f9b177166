// Each system alone, and worlds that plain bitECS calls have changed.
import { addComponent, addEntity, hasComponent, removeComponent, removeEntity } from 'bitecs'
import { describe, expect, test } from 'vitest'
import { spawn } from '../../../src/engine/ecs/spawn.ts'
import { Random } from '../../../src/engine/random.ts'
import * as exported from '../../../src/games/ecosystem/index.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { pictureOf, statsOf, worldOf } from './support.ts'

const { game } = exported
const [WOLF, GRASS] = [1, 8]

function alone(names: string, picture: string, config = {}) {
  const simulation = worldOf(picture, config)
  for (const name of names.split(' ')) simulation.runSystem(name)
  return pictureOf(simulation)
}

describe('alone on a fresh world', () => {
  const ALWAYS = { spreadChance: 1 }
  test.each([
    ['movement', 'W.b.', ALWAYS, '.Wb.'],
    ['spreading', 'W..b', ALWAYS, 'W.bb'],
    ['spreading', 'W..b', { ...ALWAYS, 'species.belladonna.initiative': 9 }, 'W.bb'],
    ['fighting', 'gWS.TT.', {}, 'g.W.TT.'],
    ['eating', 'gWS.TT.', {}, 'W.S.TT.'],
    ['breeding', 'gWS.bTT.', {}, 'gWS.bTTT'],
    ['arrivals', '.', { 'species.fox.arrivalChance': 1 }, 'F'],
    ['hunger', 'H', { hunger: { enabled: true, turns: 1 } }, '.'],
    ['movement spreading', 'W...b', ALWAYS, '.W.bb'],
    ['movement spreading countDown', '.C..h', {}, '..C.h'],
  ])('%s on %s', (names, picture, config, expected) => expect(alone(names, picture, config)).toBe(expected))

  test.each([
    ['fighting', 'WS'],
    ['fighting', 'SW'],
    ['eating', 'Su'],
    ['eating', 'Sb'],
  ])('%s on %s ends as movement does, when there is one way to step', (name, picture) => {
    expect(alone(name, picture, {})).toBe(alone('movement', picture, {}))
  })

  test('ageing', () => {
    const simulation = sendAll(worldOf('g'), ['tick 3', 'set species.grass.lifespan=2'])
    simulation.runSystem('ageing')
    expect(pictureOf(simulation)).toBe('.')
  })

  test('abilities start a state, and countDown ends it', () => {
    const simulation = worldOf('H', { ability: 'shield', 'shield.turns': 1 })
    const { world } = simulation
    addComponent(world, world.human, world.components.invoking)
    const isShieldedAfter = (name) =>
      simulation.runSystem(name) ?? hasComponent(world, world.human, world.components.shielded)
    expect([isShieldedAfter('abilities'), isShieldedAfter('countDown')]).toEqual([true, false])
  })

  test('judging', () => {
    const simulation = worldOf('; win: wolf == 0/S')
    simulation.runSystem('judging')
    expect(simulation.world.status).toBe('won')
  })

  test('every one of them is exported under its name', () => {
    expect({ ...exported }).toEqual({ game, ...game.systems, ...game.subsystems })
  })
})

test.each([
  {},
  { preset: 'living', config: { ability: 'purification' } },
  { config: { 'species.grass.initiative': 4 } },
])('a tick played a system at a time, and saved between them, is the same tick: %j', (options) => {
  const whole = sendAll(start(game, options), ['tick 6', 'ability'])
  let stepped = saveAndLoad(whole)
  whole.tick(2)
  while (stepped.world.tick < whole.world.tick || stepped.world.schedule.next !== '') {
    stepped = saveAndLoad(sendAll(stepped, ['system next']))
  }
  expect(stepped.observe()).toEqual(whole.observe())
})

describe('plain bitECS calls', () => {
  const idAt = ({ board }, x) => board.occupants[board.cellAt(x, 0)]

  test('make an organism that is counted, acts, is saved and can be undone', () => {
    const simulation = worldOf('.S')
    const { world } = simulation
    const { organism } = world.components
    const id = addEntity(world)
    addComponent(world, id, organism)
    organism.kind[id] = WOLF
    organism.cell[id] = world.board.cellAt(0, 0)
    expect(simulation.observe({ entities: true })).toMatchObject({
      stats: { wolf: 1 },
      entities: [{}, { kind: 'wolf', age: 0 }],
    })
    const loaded = saveAndLoad(simulation)
    expect([simulation, loaded].map((one) => pictureOf(sendAll(one, ['wait'])))).toEqual(['.W', '.W'])
    expect(pictureOf(sendAll(simulation, ['undo']))).toBe('WS')
  })

  test.each([
    ['removeEntity', (world, id) => removeEntity(world, id)],
    ['removeComponent', (world, id) => removeComponent(world, id, world.components.organism)],
  ])('%s frees a cell, and ends the human', (_, remove) => {
    const simulation = sendAll(worldOf('gH', { spreadChance: 1 }), ['immortality'])
    remove(simulation.world, idAt(simulation.world, 1))
    expect(simulation.observe().stats).toMatchObject({ human: 0, organisms: 1, immortalTurns: 0 })
    expect(pictureOf(sendAll(saveAndLoad(simulation), ['left']))).toBe('gg')
  })

  test('an organism with no cell gets a free one, and one with no kind waits', () => {
    const simulation = worldOf('H..')
    spawn(simulation.world, { organism: {} })
    spawn(simulation.world, { organism: { kind: GRASS } })
    expect(saveAndLoad(sendAll(simulation, ['wait'])).observe({ entities: true }).entities).toHaveLength(2)
    expect(pictureOf(simulation)).toBe('Hg.')
  })

  test('one on a held cell is refused loudly', () => {
    const simulation = worldOf('H')
    spawn(simulation.world, { organism: { kind: WOLF, cell: simulation.world.board.cellAt(0, 0) } })
    expect(() => simulation.tick()).toThrow('a free cell')
  })

  test('a state works on whoever has it', () => {
    const simulation = worldOf('WS.', { 'species.sheep.restChance': 1 })
    const { world } = simulation
    addComponent(world, idAt(world, 1), world.components.shielded)
    world.components.shielded.turns[idAt(world, 1)] = 1
    expect(pictureOf(sendAll(simulation, ['wait']))).toBe('.SW')
    expect(statsOf(sendAll(simulation, ['wait'])).sheep).toBe(0)
  })
})

test.each([0, 0.1, 0.9, 1])('a run of misses at a chance of %d throws the dice that single throws would', (chance) => {
  const [bulk, single] = [new Random('dice'), new Random('dice')]
  for (let limit = 0; limit < 40; limit++) {
    let misses = 0
    while (misses < limit && !single.chance(chance)) misses++
    expect([bulk.missesBefore(chance, limit), bulk.state]).toEqual([misses, single.state])
  }
})
