import { expect, test } from 'vitest'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/maze/game.ts'
import { TILE } from '../../../src/games/maze/paint.ts'
import { card } from '../../../src/games/maze/view/card.ts'
import { finaleOf } from '../../../src/games/maze/view/finales.ts'
import { idsOf, start } from '../../support/games.ts'
import { ghostsOf, maze } from './support.ts'

function paint({ world }, frame = createFrame()) {
  game.paint(world, frame)
  return frame
}

function tint({ cells: { reach } }) {
  const row = (y) => reach.tiles.subarray(y * reach.stride, y * reach.stride + reach.columns)
  return Array.from({ length: reach.rows }, (_, y) => Array.from(row(y), (tile) => (tile ? '*' : '.')).join(''))
}

test("a drifter's reach is the floor around it, across walls", () => {
  const frame = paint(maze(['P.#..', '..NX.', '.#...']))
  expect([tint(frame), frame.hud.danger]).toEqual([['.*.*.', '.**..', '..**.'], 'near'])
})

test("a walker's reach is its cell and its next, where its arrow points", () => {
  const frame = paint(maze(['PM.H..X']))
  const { count, tile } = frame.sprites.arrows
  expect([tint(frame), frame.hud.danger]).toEqual([['**.**..'], 'here'])
  expect([...tile.subarray(0, count)]).toEqual([TILE.arrowRight, TILE.arrowLeft])
})

test('a crowd is tinted by the same rule, around the player alone', () => {
  const simulation = start(game, { level: 'generated', config: { width: 300, height: 300, extraGhosts: 5000 } })
  const { world } = simulation
  const [player] = idsOf(world, 'intent')
  world.components.position.x[player] = world.components.position.y[player] = 151
  const frame = paint(simulation)
  const { left, top } = frame.hud.reach
  const near = new Set(
    ghostsOf(world).flatMap(({ x, y }) =>
      [-300, 0, 300].flatMap((row) => [-1, 0, 1].map((dx) => y * 300 + x + row + dx)),
    ),
  )
  const expected = Array.from({ length: 160 }, (_, y) =>
    Array.from({ length: 160 }, (_, x) => (top + y) * 300 + left + x)
      .map((cell) => (near.has(cell) && world.layers.terrain[cell] === 0 ? '*' : '.'))
      .join(''),
  )
  expect([left, top, frame.sprites.ghosts.count]).toEqual([71, 71, 0])
  expect(tint(frame)).toEqual(expected)
})

test('the fixed tiles are painted once, through turns and undo', () => {
  const simulation = maze(['P7J..X'])
  const { terrain } = paint(simulation).cells
  for (const line of ['right', 'undo']) {
    simulation.send(line)
    expect(paint(simulation).cells.terrain).toBe(terrain)
  }
})

test('every tile and every symbol has a sprite', () => {
  const names = [...Object.keys(TILE), ...game.legend.entries.map(({ name }) => name)]
  expect(names.filter((name) => !card.sheet.has(name))).toEqual([])
})

test('winning the last level of each house, and no other, is a finale that can be drawn', () => {
  const finales = (status) => game.levels.map((level) => finaleOf({ status, level }))
  const lasts = [
    ...card.chapters.slice(1).map(({ firstLevel }) => game.levels.findIndex(({ name }) => name === firstLevel) - 1),
    19,
  ]
  expect(finales('won').flatMap((finale, index) => (finale ? [index] : []))).toEqual(lasts)
  expect(finales('lost').filter(Boolean)).toEqual([])
  for (const { picture } of finales('won').filter(Boolean)) {
    expect(new Set(picture.rows.map((row) => row.length)).size).toBe(1)
    expect(
      [...picture.rows.join('')].flatMap((key) => picture.key[key]).filter((name) => !card.sheet.has(name)),
    ).toEqual([])
  }
})
