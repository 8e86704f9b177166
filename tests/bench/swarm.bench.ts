// The swarm example's tick against the same rules on bare typed arrays. They throw the same dice, and must end alike.
import assert from 'node:assert/strict'
import { createGame } from 'myriad-arcade'
import game from '../../examples/swarm/src/game.ts'
import { compare } from './measure.ts'
import { figure, target } from './report.ts'
import { bareSwarm } from './swarm-bare.ts'

const CHASERS = 10_000
const TICKS = 600

export function measure() {
  // Each round plays a new game, since the swarm closes in and burns.
  const begin = () => createGame(game, { config: { chasers: CHASERS, hearts: 1000 } })
  const rounds = { warmUp: 3, rounds: 11 }
  const sessions = Array.from({ length: rounds.warmUp + rounds.rounds }, begin)
  const bares = sessions.map(({ world }) => bareSwarm(world))
  const next = { game: 0, bare: 0 }
  const ms = compare(
    { game: () => sessions[next.game++].tick(TICKS), bare: () => bares[next.bare++].play(TICKS) },
    rounds,
  )

  const { world } = sessions[0]
  assert.deepEqual(
    [world.status, world.values, world.random.state],
    ['playing', bares[0].values, bares[0].random.state],
  )
  assert.ok(world.values.kills > 0 && world.values.kills < CHASERS / 10)
  figure(`A tick of ${CHASERS.toLocaleString('en')} chasers, undo included`, ms.game / TICKS, 'ms')
  figure('The same rules on bare typed arrays', ms.bare / TICKS, 'ms')
  target('The game against the bare loop', ms.game / ms.bare, '×', { atMost: 2 })
}
