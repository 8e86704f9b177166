import { expect, test } from 'vitest'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/monster-maze/game.ts'
import { TILE } from '../../../src/games/monster-maze/paint.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { arrange } from './arrange.ts'

const SIGHT = { forwardVision: 3, rearVision: 1, warningRadius: 0, ghostSpeed: 9, zombieSpeed: 9 }

function painted({ world }) {
  const frame = createFrame()
  game.paint(world, frame)
  return frame
}

/** The rows of a layer that have anything on them, trimmed. */
function rowsOf({ tiles, stride, rows }) {
  const row = (y) => Array.from(tiles.subarray(y * stride, (y + 1) * stride), (tile) => ' .#X'[tile])
  return Array.from({ length: rows }, (_, y) => row(y).join('').trim()).filter(Boolean)
}

const spritesIn = ({ count, tile, x, y, fromX, fromY }) =>
  Array.from({ length: count }, (_, index) => [tile, x, y, fromX, fromY].map((column) => column[index]))
const memory = (simulation) => rowsOf(painted(simulation).cells.memory)

test('the window is painted with north up, with its origin and the monsters in it', () => {
  const frame = painted(arrange(['...#.X.', '..>..G.', 'Z......'], SIGHT))
  expect(rowsOf(frame.cells.view)).toEqual(['..#.X', '.....', '.....'])
  expect(spritesIn(frame.sprites.monsters)).toEqual([[TILE.ghost, 5.5, 1.5, 5.5, 1.5]])
  expect(frame.hud).toMatchObject({ origin: { x: 1, y: 0 }, player: { x: 2, y: 1, facing: 1 }, lives: 6, level: 1 })
})

test('mazes that differ only out of sight are painted alike', () => {
  const one = arrange(['...#...X', '..>.Z.G.', 'Z.......'], SIGHT)
  const other = arrange(['X..#..#...', '..>.Z....Z', '..........', '.#.G....#.'], SIGHT)
  expect(painted(one)).toEqual(painted(other))
})

test('zombies have the cell that they came from, if it is in sight', () => {
  const frame = painted(sendAll(arrange(['X>...ZZ'], { ...SIGHT, zombieSpeed: 1 }), ['forward']))
  expect(spritesIn(frame.sprites.monsters)).toEqual([
    [TILE.zombie, 4.5, 0.5, 5.5, 0.5],
    [TILE.zombie, 5.5, 0.5, 5.5, 0.5],
  ])
})

test('the hud counts down to each kind of monster, and warns of those near', () => {
  const simulation = arrange(['XZ..>....G'], { ...SIGHT, ghostSpeed: 3, zombieSpeed: 5, warningRadius: 3 })
  expect(painted(simulation).hud.near).toEqual({ ghost: false, zombie: true })
  const { hud } = painted(sendAll(simulation, ['forward', 'forward']))
  expect(hud).toMatchObject({ moves: 2, movesUntil: { ghosts: 1, zombies: 3 }, near: { ghost: true, zombie: false } })
  expect(painted(start(game)).hud.movesUntil).toEqual({ ghosts: 3, zombies: undefined })
})

test('the map grows with each step, survives a save, follows undo and is wiped by a shuffle', () => {
  const simulation = arrange(['X>.Z....'], { ...SIGHT, forwardVision: 2 })
  expect(memory(simulation)).toEqual(['X...'])
  expect(memory(saveAndLoad(sendAll(simulation, ['forward'])))).toEqual(['X....'])
  expect(memory(sendAll(simulation, ['undo']))).toEqual(['X...'])
  sendAll(simulation, ['forward', 'forward'])
  expect(memory(simulation)).toEqual(rowsOf(painted(simulation).cells.view))
})

test('on a long walk the map keeps what is near, and shows nothing ahead that has not been seen', () => {
  const simulation = arrange([`>${'.'.repeat(200)}X`], { ...SIGHT, forwardVision: 2 })
  expect(memory(sendAll(simulation, Array(150).fill('forward')))).toEqual(['.'.repeat(31 + 1 + 2)])
})

test('a frame is the same size in any maze', () => {
  const sizes = (side) => {
    const { cells, sprites } = painted(start(game, { level: 'generated', config: { width: side, height: side } }))
    return [cells.view.columns * cells.view.rows, cells.memory.tiles.length, sprites.monsters.tile.length]
  }
  expect(sizes(401)).toEqual(sizes(15))
})
