import { createGame } from 'myriad-arcade'
import { checkContract, readEntity, spawn } from 'myriad-arcade/testing'
import { expect, test } from 'vitest'
import game from '../src/game.ts'

test('a drop falls at its speed', () => {
  const session = createGame(game)
  const drop = spawn(session.world, { position: { x: 10, y: 20 }, drop: { speed: 3 } })
  session.runSystem('falling')
  expect(readEntity(session.world, drop).position).toEqual({ x: 10, y: 23 })
})

test('the game keeps the contract', () => checkContract(game), 60_000)
