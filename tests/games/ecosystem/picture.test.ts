import { describe, expect, test } from 'vitest'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { probe } from '../../../src/games/ecosystem/probe.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { play, worldOf } from './support.ts'

const TILE = { human: 7, grass: 8 }

function frameOf(simulation) {
  const frame = createFrame()
  game.paint(simulation.world, frame)
  return frame
}

describe('paint', () => {
  test('a small board has tiles, gliding animals and a hud', () => {
    const { cells, sprites, focus, hud } = frameOf(play('H.g/...', ['down-right'], { grid: 'hex' }))
    expect([...cells.organisms.tiles]).toEqual([0, 0, TILE.grass, 0, TILE.human, 0, 0, 0])
    expect([...cells.plants.tiles]).toEqual([0, 0, TILE.grass, 0, 0, 0, 0, 0])
    const { count, tile, x, y, fromX, fromY } = sprites.animals
    expect([count, tile[0], fromX[0], fromY[0], x[0], y[0]]).toEqual([1, TILE.human, 0.5, 0.5, 1, 1.5])
    expect(focus).toEqual({ x: 1, y: 1.5 })
    expect(hud).toMatchObject({ grid: 'hex', human: { x: 0, y: 1 }, turnsSurvived: 1, edited: false, glides: true })
  })

  test('one that wraps round glides in from the near edge', () => {
    const { x, fromX } = frameOf(play('H....', ['left'], { wrap: true })).sprites.animals
    expect([fromX[0], x[0]]).toEqual([5.5, 4.5])
  })

  test('a big board is tiles alone', () => {
    const simulation = start(game, { config: { width: 201, height: 100 } })
    const { cells, sprites } = frameOf(simulation)
    expect(cells.organisms.tiles.filter(Boolean).length).toBe(simulation.observe().stats.organisms)
    expect(sprites.animals.count).toBe(0)
  })

  test('an edit is remembered, and the dead have no focus', () => {
    expect(frameOf(play('H', ['erase 0 0']))).toMatchObject({
      focus: undefined,
      hud: { edited: true, human: undefined },
    })
  })
})

describe('probe', () => {
  test('follows an organism through moves and saves until it dies', () => {
    const simulation = worldOf('gHu')
    const { serial } = probe(simulation.world, { ask: 'cell', x: 1, y: 0 })
    const loaded = saveAndLoad(sendAll(simulation, ['right']))
    expect(probe(loaded.world, { ask: 'organism', serial })).toMatchObject({ kind: 'human', x: 2, strength: 8, age: 1 })
    sendAll(loaded, ['erase 2 0', 'place sheep 2 0'])
    expect(probe(loaded.world, { ask: 'organism', serial })).toBeNull()
  })

  test('finds each organism by its cell and by its serial, and nothing elsewhere', () => {
    const { world } = sendAll(start(game, { preset: 'hex' }), ['tick 10'])
    for (const organism of game.entities(world)) {
      const found = probe(world, { ask: 'cell', x: organism.x, y: organism.y })
      expect(found).toMatchObject(organism)
      expect(probe(world, { ask: 'organism', serial: found.serial })).toEqual(found)
    }
    expect([0, 9].map((x) => probe(worldOf('.W').world, { ask: 'cell', x, y: 0 }))).toEqual([null, null])
  })

  test('gives the board as level text, with the rules that differ', () => {
    expect(probe(worldOf('W./.g', { grid: 'hex' }).world, { ask: 'level' })).toBe(
      '; grid: hex\n; spreadChance: 0\nW.\n.g\n',
    )
  })

  test('detailed level text keeps strength, the order of age and Immortality', () => {
    const played = sendAll(start(game), ['immortality', 'tick 3'])
    const copy = start(game, { level: { name: 'copy', text: probe(played.world, { ask: 'level', detailed: true }) } })
    expect(game.entities(copy.world)).toEqual(game.entities(played.world).map((one) => ({ ...one, age: 0 })))
    expect(copy.observe().stats.immortalTurns).toBe(1)
  })
})
