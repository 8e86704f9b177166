import { createGame } from 'myriad-arcade'
import { checkContract } from 'myriad-arcade/testing'
import { expect, test } from 'vitest'
import game from '../src/game.ts'

const BEHIND_A_WALL = ['P#N#X', '...#.']

test('a ghost hunts round a wall, and catches a flame that waits', () => {
  const session = createGame(game, { text: BEHIND_A_WALL })
  session.send('wait')
  expect(session.observe().entities).toContainEqual(expect.objectContaining({ kind: 'ghost', x: 2, y: 1 }))
  for (let turn = 0; turn < 4; turn++) session.send('wait')
  expect(session.observe()).toMatchObject({ status: 'lost', stats: { hunting: 1 } })
})

test('a ghost with no scent stays where it is', () => {
  const session = createGame(game, { text: BEHIND_A_WALL, config: { scent: 3 } })
  for (let turn = 0; turn < 9; turn++) session.send('wait')
  expect(session.observe().entities).toContainEqual(expect.objectContaining({ kind: 'ghost', x: 2, y: 0 }))
})

test('the game keeps the contract', () => checkContract(game), 60_000)
