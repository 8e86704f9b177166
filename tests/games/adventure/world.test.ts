import { readFileSync } from 'node:fs'
import { removeComponent, removeEntity } from 'bitecs'
import { describe, expect, test } from 'vitest'
import { spawn } from '../../../src/engine/ecs/spawn.ts'
import { loadSimulation, saveSimulation } from '../../../src/engine/persistence/save.ts'
import { readSaveFile } from '../../../src/engine/persistence/save-file.ts'
import { levelsKey } from '../../../src/engine/simulation/editions.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { FATE, NONE } from '../../../src/games/adventure/components.ts'
import { ending, exploration, game, movement } from '../../../src/games/adventure/index.ts'
import { sendAll } from '../../support/games.ts'
import { after, reply } from './support.ts'

const tutorial = { level: 'tutorial' }
const [YARD, SHED] = [0, 1]
const entityOf = ({ story, thingIds }, name) => thingIds[story.things.findIndex((thing) => thing.name === name)]

describe('run alone on a fresh world', () => {
  test('movement takes every traveller where they are bound, and describes only the player', () => {
    const { world } = after('', tutorial)
    const { traveller, intent } = world.components
    const stranger = spawn(world, { traveller: { room: SHED }, intent: { room: YARD } })
    intent.room[world.player] = SHED
    world.reply = ''
    movement(world)
    expect([world.player, stranger].map((id) => [traveller.previous[id], traveller.room[id], intent.room[id]])).toEqual(
      [
        [YARD, SHED, NONE],
        [SHED, YARD, NONE],
      ],
    )
    expect(world.reply).toMatch(/^Shed\n[^\n]*\n[^\n]*\nExits[^\n]*$/)
  })

  test("exploration counts any traveller's room once", () => {
    const { world } = after('', tutorial)
    spawn(world, { traveller: { room: SHED } })
    exploration(world)
    exploration(world)
    expect(world.values.roomsVisited).toBe(2)
  })

  test.each([
    [FATE.none, 'playing'],
    [FATE.win, 'won'],
    [FATE.lose, 'lost'],
  ])('ending turns fate %i into %s', (fate, status) => {
    const { world } = after('', tutorial)
    world.components.intent.fate[world.player] = fate
    ending(world)
    expect(world.status).toBe(status)
  })
})

test('an entity is located in its room, and the player to one side of it', () => {
  const { world } = after('search mat|take key|e', tutorial)
  const ids = [world.player, world.roomIds[YARD], ...['cat', 'key', 'milk'].map((name) => entityOf(world, name))]
  expect(ids.map((id) => Object.values(game.locate(world, id)).join())).toEqual([
    '1.19,1.15',
    '0.5,1.5',
    '0.5,0.5',
    '1.5,1.5',
    '1.5,1.5',
  ])
})

test('a system that is off stays off between the commands of a line', () => {
  expect(after('system movement off|e then e', tutorial).observe().stats.room).toBe('Back Yard')
  expect(after('system exploration off|e then w', tutorial).observe().stats.roomsVisited).toBe(1)
})

test.each([
  [
    'a carried item is removed',
    (world) => removeEntity(world, entityOf(world, 'key')),
    'e|open crate|take milk|i',
    /^You have: milk $/,
  ],
  [
    'an item loses its component',
    (world) => removeComponent(world, entityOf(world, 'key'), world.components.whereabouts),
    'i',
    /^You have: $/,
  ],
  ['a door is removed', (world) => removeEntity(world, entityOf(world, 'back door')), 'n', /^Kitchen/],
  ['a feature is removed', (world) => removeEntity(world, entityOf(world, 'mat')), 'x mat', /not here/],
  ['a room is removed', (world) => removeEntity(world, world.roomIds[SHED]), 'e', /blocked/],
  ["the player's room is removed", (world) => removeEntity(world, world.roomIds[YARD]), 'e', /^Shed/],
  ['the player is removed', (world) => removeEntity(world, world.player), 'tick|e', /nobody here/],
  [
    'strangers are added',
    (world) => spawn(world, { explored: {}, latch: {}, whereabouts: {}, traveller: {} }),
    'open door|n',
    /\nKitchen/,
  ],
])('when %s, the game goes on, and so does its save', (_, edit, lines, expected) => {
  const simulation = after('search mat|take key', tutorial)
  edit(simulation.world)
  const loaded = loadSimulation(game, readSaveFile(saveSimulation(simulation), 'save'))
  const [seen, seenLoaded] = [simulation, loaded].map((one) =>
    sendAll(one, lines.split('|')).observe({ entities: true }),
  )
  expect(seen.text).toMatch(expected)
  expect(seenLoaded).toEqual(seen)
  expect(seen.entities.filter(({ kind }) => kind === 'item')).toHaveLength(seen.stats.items)
  const frame = createFrame()
  game.paint(simulation.world, frame)
  expect(frame.hud.rooms).toContainEqual(frame.hud.room)
})

test("a save that holds the story's first edition is of today's story, pictures and all", () => {
  const saved = readSaveFile(readFileSync('tests/fixtures/released/adventure.myriad'), 'save')
  expect(saved.setup.levels[0].text).not.toBe(game.levels[0].text)
  const loaded = loadSimulation(game, saved)
  expect(loaded.setup.levels[0].text).toBe(game.levels[0].text)
  expect(levelsKey(game, [game.levels[0]])).toBe(levelsKey({ levels: [] }, saved.setup.levels))
  expect(sendAll(loaded, ['i']).observe().text).toBe(reply(loaded.script().join('|')))
})
