import type { Random } from '../../../engine/random.ts'
import type { Bot } from '../../../engine/simulation/game.ts'
import { type Move, moveToward } from '../commands.ts'
import type { MonsterWorld } from '../components.ts'
import { safestMove } from './foresight.ts'
import { KnownMap } from './known-map.ts'
import { firstStep } from './route.ts'

/** After this many moves with nothing new in sight, it roams to shake the zombies loose, and welcomes a ghost. */
const PATIENCE = 30
/** After this many it walks into whatever bars the way: a life buys a shuffle. */
const DESPAIR = 300

/** A fair player. It knows only what it has seen: it explores, heads for the exit once seen, and shuns monsters. */
export function explorer(random: Random): Bot<MonsterWorld> {
  let chart: KnownMap | undefined
  return (world) => {
    if (chart?.world !== world) chart = new KnownMap(world)
    chart.look()
    return chooseMove(chart, random)
  }
}

function chooseMove(chart: KnownMap, random: Random): Move {
  const stuckFor = chart.movesSinceDiscovery
  const isRoaming = Math.floor(stuckFor / PATIENCE) % 2 === 1 && stuckFor < DESPAIR
  const direction = isRoaming ? undefined : (firstStep(chart, chart.zombies) ?? firstStep(chart, []))
  const wish = direction === undefined ? wander(random) : moveToward(chart.player.facing, direction)
  return stuckFor < DESPAIR ? safestMove(chart, wish, random, stuckFor < PATIENCE) : wish
}

/** A random move, mostly forward. */
export function wander(random: Random): Move {
  return random.pick<Move>(['forward', 'forward', 'forward', 'forward', 'left', 'right'])
}
