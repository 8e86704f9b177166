import { expect, test } from 'vitest'
import { fieldsOf } from '../../../src/engine/config/fields.ts'
import { game } from '../../../src/games/monster-maze/game.ts'
import { hudOf } from '../../../src/games/monster-maze/hud.ts'
import { sendAll } from '../../support/games.ts'
import { arrange, stats } from './arrange.ts'

const SLOW = { ghostSpeed: 9, zombieSpeed: 9, warningRadius: 0 }

/** For each key that acts at once: a new value, what shows it, and that before and after. Some need a maze and lines of their own. */
const AT_ONCE = {
  ghostSpeed: [2, (world) => hudOf(world).movesUntil.ghosts, 9, 2],
  zombieSpeed: [2, (world) => hudOf(world).movesUntil.zombies, 9, 2],
  forwardVision: [2, (world) => game.text(world).includes('G'), true, false],
  rearVision: [0, (world) => game.text(world).includes('X'), true, false],
  warningRadius: [3, (world) => hudOf(world).near.ghost, false, true],
  hearing: [1, (world) => hudOf(world).hunt.sound?.side, 'ahead', undefined, ['X>..H']],
  darkVision: [3, (world) => game.text(world).includes('H'), false, true, ['X>..H'], ['lamp']],
  wallsHide: [true, (world) => game.text(world).includes('Z'), true, false, ['X>#Z', '....']],
}

test.each(fieldsOf(game.config).filter(({ live, from }) => live && !from))('$key acts at once', ({ key }) => {
  const [value, shown, before, after, rows = ['X>..G.Z'], lines = []] = AT_ONCE[key]
  const simulation = sendAll(arrange(rows, SLOW), lines)
  expect(shown(simulation.world)).toBe(before)
  simulation.send(`set ${key}=${value}`)
  expect([shown(simulation.world), simulation.world.tick]).toEqual([after, 0])
})

test('the other live keys act when they say', () => {
  const reached = sendAll(arrange(['X>..G.....'], SLOW), ['set ghostReach=3', 'left'])
  expect(stats(reached).scene).toBe('ghost')
  const spared = sendAll(arrange(['X>Z.......'], SLOW), ['set endless=true', 'forward'])
  expect(stats(spared)).toMatchObject({ scene: 'zombie', lives: 6 })
})
