import { expect, test } from 'vitest'
import { InputError } from '../../../src/engine/errors.ts'
import { drawGrid } from '../../../src/engine/text/write-grid.ts'
import { game } from '../../../src/games/monster-maze/game.ts'
import { idsOf, start, startOn } from '../../support/games.ts'
import { seeds, stats } from './arrange.ts'

const generated = (config, seed = 1) => start(game, { level: 'generated', config, seed })

test('the nine levels have their figures, a title and a story', () => {
  const games = seeds(9).map((number) => start(game, { level: String(number) }))
  const figure = (name) => games.map(({ world }) => world[name] ?? world.config[name])
  expect(game.levels).toHaveLength(9)
  expect(figure('height')).toEqual([7, 7, 9, 15, 9, 6, 15, 15, 16])
  expect(figure('width')).toEqual([10, 10, 13, 15, 13, 12, 15, 15, 15])
  expect(figure('ghosts')).toEqual([2, 2, 2, 4, 2, 3, 3, 3, 3])
  expect(figure('zombies')).toEqual([0, 1, 2, 3, 2, 3, 3, 4, 4])
  expect(figure('ghostSpeed')).toEqual([3, 3, 3, 3, 3, 3, 3, 3, 3])
  expect(figure('zombieSpeed').slice(1)).toEqual([3, 3, 2, 3, 3, 2, 2, 3])
  expect(figure('forwardVision')).toEqual([6, 6, 6, 6, 5, 5, 5, 5, 5])
  expect(figure('rearVision')).toEqual([3, 3, 3, 3, 2, 1, 2, 1, 1])
  expect(figure('radiusToExit')).toEqual([5, 5, 5, 5, 5, 3, 5, 6, 5])
  expect(games.map((simulation) => stats(simulation).level)).toEqual(seeds(9))
  expect(game.levels.map(game.readLevel).filter(({ title, plot }) => !title || !plot)).toEqual([])
})

test.each([
  [['; title: Nothing'], 'test.txt: The maze is empty'],
  [['.....'], 'test.txt: The maze has no exit'],
  [['; title: Two', 'X...', '..X.'], 'test.txt:3:3: The maze has more than one exit'],
  [['X.......#.', '........##'], 'test.txt:1:10: This corridor is cut off from the exit'],
  [['X.....'], 'test.txt: There is no room for the shuffle: no corridor cell is further than 5'],
  [['; ghosts: 4', 'X.......'], 'no room for the shuffle: the maze has 7 corridor cells, too few to put 5 monsters'],
  [['X.........', '---', 'X..'], 'test.txt:3: There is no room for the shuffle'],
])('%j is refused when it is loaded', (rows, message) => {
  expect(() => startOn(game, rows)).toThrow(InputError)
  expect(() => startOn(game, rows)).toThrow(message)
})

test("room is judged under the player's config, for the whole campaign at once", () => {
  expect(stats(startOn(game, ['; ghosts: 9', 'X........'], { config: { ghosts: 0 } })).level).toBe(1)
  expect(() => start(game, { level: '4', config: { ghosts: 50 } })).toThrow(/05-.*no room for the shuffle/)
  expect(() => generated({ ghosts: 4_000_000 })).toThrow('no room for the shuffle')
})

test('a generated maze of any size would load as a file', () => {
  for (const seed of seeds(40)) {
    const [width, height] = [3 + (seed % 8), 3 + (seed % 5)]
    const { world } = generated({ width, height, ghosts: 0, zombies: 0, radiusToExit: 0 }, seed)
    const text = drawGrid({ width, height, cells: world.layers.terrain }, game.legend)
    expect(game.readLevel({ name: 'generated.txt', text })).toMatchObject({ width, height })
  }
})

test('each depth is larger than the last, with no fewer monsters', () => {
  const worlds = seeds(40).map((depth) => generated({ depth }).world)
  for (const [index, world] of worlds.slice(1).entries()) {
    expect(world.board.length).toBeGreaterThan(worlds[index].board.length)
    expect(world.config.ghosts).toBeGreaterThanOrEqual(worlds[index].config.ghosts)
    expect(world.config.zombies).toBeGreaterThanOrEqual(worlds[index].config.zombies)
  }
  expect(worlds[9]).toMatchObject({ width: 17, height: 17, config: { ghosts: 4, zombies: 5 }, values: { level: 10 } })
})

test('what the player sets wins over the depth', () => {
  const { world } = generated({ depth: 30, width: 12, height: 40, ghosts: 1, zombies: 2 })
  expect(world).toMatchObject({ width: 12, height: 40 })
  expect([idsOf(world, 'ghost').length, idsOf(world, 'zombie').length]).toEqual([1, 2])
})
