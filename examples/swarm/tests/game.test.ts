import { createGame } from 'myriad-arcade'
import { checkContract, readEntity, spawn } from 'myriad-arcade/testing'
import { expect, test } from 'vitest'
import game from '../src/game.ts'

const emptyArena = () => createGame(game, { config: { chasers: 0, pressure: 0 } })

test('a held key moves the hero until it is released', () => {
  const session = emptyArena()
  for (const line of ['hold left', 'tick 10', 'release left', 'tick 10']) session.send(line)
  expect(session.observe().entities[0].x).toBeCloseTo(476)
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
  session.tick(18_000)
  expect(session.world.status).toBe('lost')
})

test('the game keeps the contract', () => checkContract(game), 60_000)
