import { createGame, loadGame, query } from 'myriad-arcade'
import { checkContract, readEntity, spawn } from 'myriad-arcade/testing'
import { expect, test } from 'vitest'
import game from '../src/game.ts'
import firstSave from './version-1.myriad?url&inline'

const emptyArena = () => createGame(game, { config: { chasers: 0, pressure: 0 } })

const heroOf = (session: ReturnType<typeof emptyArena>) => readEntity(session.world, 1).position

test('the stick moves the hero by its tilt, as far as a wall of the Tiled map', () => {
  const session = emptyArena()
  for (const line of ['move -50 0', 'tick 10', 'move 0 0', 'tick 10']) session.send(line)
  expect(heroOf(session)?.x).toBeCloseTo(501)
  for (const line of ['move -100 0', 'tick 200']) session.send(line)
  expect(heroOf(session)?.x).toBeCloseTo(12 * 32 + 6, 0)
})

test('shots go where the player aims', () => {
  const session = emptyArena()
  const [above, below] = [-100, 100].map((down) =>
    spawn(session.world, { position: { x: 512, y: 512 + down }, chaser: { health: 1 } }),
  )
  for (const line of ['aim 0 100', 'tick 70']) session.send(line)
  expect(readEntity(session.world, above).chaser).toBeDefined()
  expect(query(session.world, [session.world.components.chaser])).not.toContain(below)
})

test('a new rank stops time until an upgrade is chosen', () => {
  const session = emptyArena()
  for (let made = 0; made < 3; made++) spawn(session.world, { position: { x: 512, y: 512 }, gem: {} })
  session.tick(9)
  const [, second] = session.world.values.offers
  expect(session.world.tick).toBe(1)
  expect(['choose 4', 'choose 2', 'tick'].map(session.send)).toEqual(['none', 'free', 'turn'])
  expect(session.world.values.taken).toEqual([second])
})

test('a save of the first version opens, and is owed its upgrades', () => {
  const bytes = Uint8Array.from(atob(firstSave.split(',')[1]), (character) => character.charCodeAt(0))
  const session = loadGame(bytes, game)
  expect(session.observe()).toMatchObject({ tick: 1500, stats: { hearts: 7, kills: 44, rank: 2 } })
  session.tick()
  expect(session.world.values.offers).toHaveLength(3)
})

test('fire leaps along a row of chasers, and stops at a gap', () => {
  const session = emptyArena()
  const [, ...rest] = [0, 15, 30, 60].map((x) =>
    spawn(session.world, { position: { x, y: 0 }, chaser: { health: 9 }, burning: x ? undefined : { ticks: 21 } }),
  )
  session.tick(80)
  expect(session.observe().stats.kills).toBe(3)
  expect(readEntity(session.world, rest[2])).toEqual({ position: { x: 60, y: 0 }, chaser: expect.anything() })
})

test('a hero who stands still does not last', () => {
  const session = createGame(game)
  while (session.world.status === 'playing') for (const line of ['tick 600', 'choose 1']) session.send(line)
  expect(session.world.status).toBe('lost')
})

test(
  'the game keeps the contract',
  () => checkContract(game, { lines: ['move 37 -81', 'aim -5 99', 'hold fire', 'choose 1', 'tick 90'] }),
  60_000,
)
