import { playBot } from '../../src/engine/simulation/bots.ts'
import { game } from '../../src/games/adventure/game.ts'
import { sendAll, start } from '../support/games.ts'
import { compare } from './measure.ts'
import { figure, target } from './report.ts'

const COMMANDS = 20_000

const generated = (rooms: number) => start(game, { level: 'generated', config: { rooms } })

/** A random walk, chosen beforehand so that only `send` is timed, with its log and undo snapshots. */
function moves(rooms: number) {
  const scout = generated(rooms)
  playBot(scout, game.bots.wanderer, COMMANDS / 2)
  const out = scout.script() as string[]
  const opposite = { north: 'south', south: 'north', east: 'west', west: 'east' }
  // It comes back the same way, so that every round starts in the same room.
  const lines = [...out, ...out.toReversed().map((way) => opposite[way])].map((way) => `move ${way}`)
  const simulation = generated(rooms)
  return () => sendAll(simulation, lines)
}

function looks(rooms: number) {
  const simulation = generated(rooms)
  const lines = Array(COMMANDS).fill('look')
  return () => sendAll(simulation, lines)
}

export function measure() {
  for (const [command, workload] of Object.entries({ move: moves, look: looks })) {
    const { small, large } = compare({ small: workload(100), large: workload(10_000) }, { rounds: 7, warmUp: 2 })
    figure(`A ${command} in 100 rooms`, (small * 1000) / COMMANDS, 'µs')
    figure(`A ${command} in 10,000 rooms`, (large * 1000) / COMMANDS, 'µs')
    target(`A ${command} in 10,000 rooms against one in 100`, large / small, '×', { atMost: 2 })
  }
}
