import assert from 'node:assert/strict'
import { createFrame } from '../../src/engine/simulation/frame.ts'
import { planGame, type SetupOptions } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/monster-maze/game.ts'
import type { MonsterHud } from '../../src/games/monster-maze/hud.ts'
import { shufflePlayer } from '../../src/games/monster-maze/shuffle.ts'
import { compare } from './measure.ts'
import { bareCopyOf } from './monster-maze-baseline.ts'
import { figure, target } from './report.ts'

/** One undo snapshot falls in every round. */
const MOVES = 16
const CALLS = 2000

const begin = (options: SetupOptions, history = false) => new Simulation(game, planGame(game, options), { history })
const repeat = (times: number, work: () => unknown) => () => {
  for (let time = 0; time < times; time++) work()
}

export function measure(horde: SetupOptions = { preset: 'horde' }) {
  const simulation = begin(horde)
  const undoable = begin(horde, true)
  const { world } = simulation
  const bare = bareCopyOf(world)
  const moves = compare({
    game: repeat(MOVES, () => simulation.send('left')),
    undoable: repeat(MOVES, () => undoable.send('left')),
    bare: repeat(MOVES, bare.turnLeft),
  })
  assert.equal(world.status, 'playing')
  assert.deepEqual([world.values.ghostMoves, world.values.zombieMoves], [world.tick, world.tick])
  assert.equal(Buffer.compare(world.board, bare.board), 0, 'the game and the bare loop must end in the same place')

  const size = `${world.width}×${world.height}`
  figure(
    `A move of ${world.config.ghosts} ghosts and ${world.config.zombies} zombies, ${size}`,
    moves.game / MOVES,
    'ms',
  )
  figure('The same, keeping a history for undo', moves.undoable / MOVES, 'ms')
  figure('The same, on bare typed arrays', moves.bare / MOVES, 'ms')
  target('A move, against the bare loop', moves.game / moves.bare, '×', { atMost: 1.5 })

  const small = begin(game.stress.options(20)).world
  const frame = createFrame<MonsterHud>()
  const look = (seen: typeof world) => () => [game.text(seen), game.paint(seen, frame)]
  const calls = compare({
    small: repeat(CALLS, look(small)),
    large: repeat(CALLS, look(world)),
    encounter: repeat(CALLS, () => shufflePlayer(world)),
  })
  figure('The view, as text and as a frame', (1000 * calls.large) / CALLS, 'µs')
  target(`The view at ${size}, against ${small.width}×${small.height}`, calls.large / calls.small, '×', { atMost: 1.5 })
  figure('An endless encounter', (1000 * calls.encounter) / CALLS, 'µs')
}
