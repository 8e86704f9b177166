import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { intGrid, ldtk, MAZE, open, ROOM, refusal, wallsIn } from './samples.ts'

const level = (identifier: string, ...layerInstances: object[]) => ({ identifier, layerInstances })
const entities = (...entityInstances: object[]) =>
  intGrid('Entities', ['.'], { __type: 'Entities', intGridCsv: [], __gridSize: 8, entityInstances })
const wallsOf = async (file: string, settings = {}, beside = {}) =>
  wallsIn((await open(maze, file, settings, beside)).rows)
const BARE = wallsIn(MAZE)

test('an IntGrid layer gives the walls, and entities the markers, whatever their pivots and grid', async () => {
  const things = entities(
    { __identifier: 'PlayerStart', px: [24, 32], __pivot: [0.5, 1], width: 16, height: 16 },
    { __identifier: 'Door', __tags: ['exit'], px: [80, 48], width: 16, height: 16 },
    { __identifier: 'Ghost', __grid: [10, 2] },
    { __identifier: 'Chest', __grid: [4, 2] },
    { __identifier: 'Spawn', __grid: [6, 2] },
  )
  const autoLayerTiles = [
    { px: [0, 0], src: [8, 8], d: [1, 2] },
    { px: [16, 0], d: [3] },
  ]
  const { rows, source, notes } = await open(
    maze,
    ldtk([level('The_hall', things, intGrid('Grid', MAZE, { autoLayerTiles }))]),
  )
  expect(rows).toEqual(MAZE.with(1, '#P..#N#'))
  expect(source.text).toMatch(/^; title: The hall/)
  expect(notes.at(-1)).toMatch(/^Left out 2 objects/)
})

test('values that are named as walls are the only walls, unless wallTiles lists others', async () => {
  const intGridValues = [
    { value: 1, identifier: 'walls' },
    { value: 2, identifier: 'ladder' },
    { value: 3, identifier: null },
  ]
  const levels = [level('A', intGrid('Grid', ['1.23.']))]
  const file = ldtk(levels, { defs: { layers: [{ identifier: 'Grid', intGridValues }] } })
  expect(await wallsOf(file)).toEqual(['#....'])
  expect(await wallsOf(file, { wallTiles: '3' })).toEqual(['...#.'])
  expect(await wallsOf(ldtk([level('A', intGrid('Grid', ['1..23']))]))).toEqual(['#..##'])
})

test('the level and the layer are guessed or asked for, in one world or several', async () => {
  const levels = [
    level('One', intGrid('Water', ROOM), intGrid('Collisions', MAZE)),
    level('Two', intGrid('A', ROOM), intGrid('B', MAZE)),
  ]
  for (const file of [ldtk(levels), ldtk([], { worlds: [{ levels }] })]) {
    expect(await wallsOf(file)).toEqual(BARE)
    expect((await open(maze, file)).guesses[0]).toMatchObject({ key: 'mapLevel', choices: ['One', 'Two'] })
    expect(await refusal(maze, file, { mapLevel: 'two' })).toMatch(/--set wallLayer=B .*--set wallLayer=A /s)
    expect(await wallsOf(file, { mapLevel: '2', wallLayer: 'a' })).toEqual(ROOM)
    expect(await refusal(maze, file, { mapLevel: '3' })).toMatch(/no level "3".*mapLevel=One.*mapLevel=Two/s)
  }
})

test('a level in a file of its own opens through the project, or alone', async () => {
  const project = ldtk([{ identifier: 'One', layerInstances: null, externalRelPath: 'game/One.ldtkl' }])
  const own = JSON.stringify(level('One', intGrid('Walls', MAZE)))
  expect(await wallsOf(project, {}, { 'game/One.ldtkl': own })).toEqual(BARE)
  expect(await wallsOf(own)).toEqual(BARE)
  expect(await refusal(maze, project)).toMatch(/a file of its own, "One.ldtkl"/)
})

test.each([
  [ldtk([]), /no levels/],
  [ldtk([level('A', entities())]), /no IntGrid layer/],
  [ldtk([level('A', intGrid('G', MAZE, { __cWid: 'wide' }))]), /^sample:15:16: LDtk's "__cWid"/],
  [ldtk([level('A', intGrid('G', MAZE, { __cHei: 6 }))]), /holds 35 tiles, but .* 42/],
  [ldtk([level('A', intGrid('G', MAZE, { __cHei: 4097 }))]), /limit is 4096×4096/],
  [ldtk([level('A', intGrid('G', MAZE, { intGridCsv: undefined }))]), /LDtk 0.8 or later/],
])('a faulty project is refused with its cause (%#)', async (file, message) => {
  expect(await refusal(maze, file)).toMatch(message)
})
