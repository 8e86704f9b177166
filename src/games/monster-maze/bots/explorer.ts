import type { Bot, Random } from 'myriad-arcade/engine'
import { type Move, moveToward } from '../commands.ts'
import type { MonsterWorld } from '../components.ts'
import { evade } from './evade.ts'
import { safestMove } from './foresight.ts'
import { KnownMap } from './known-map.ts'
import { firstStep } from './route.ts'

/** After this many moves with nothing new in sight, it roams to shake the zombies loose, and welcomes a ghost. */
const PATIENCE = 30
/** After this many it walks into whatever bars the way: a life buys a shuffle. */
const DESPAIR = 300

/**
 * A fair player. It knows only what it has seen and heard: it explores, heads for the exit once seen, and shuns
 * monsters. Given `lamp`, it keeps the lamp that way, and plays the same in all else.
 */
export function explorer(random: Random, lamp?: 'bright' | 'dark'): Bot<MonsterWorld> {
  let known: KnownMap | undefined
  return (world) => {
    if (known?.world !== world) known = new KnownMap(world)
    known.look()
    if (!world.config.hunter) return chooseMove(known, random)
    // Light is for finding the way, and only while the hunter cannot be heard.
    const wantsDark = lamp ? lamp === 'dark' : known.sound !== undefined
    return wantsDark !== world.values.isDark ? 'lamp' : (evade(known, random) ?? chooseMove(known, random))
  }
}

function chooseMove(known: KnownMap, random: Random): Move {
  const stuckFor = known.movesSinceDiscovery
  const isRoaming = Math.floor(stuckFor / PATIENCE) % 2 === 1 && stuckFor < DESPAIR
  const direction = isRoaming ? undefined : (firstStep(known, known.zombies) ?? firstStep(known, []))
  const wish = direction === undefined ? wander(random) : moveToward(known.player.facing, direction)
  return stuckFor < DESPAIR ? safestMove(known, wish, random, stuckFor < PATIENCE) : wish
}

/** A random move, mostly forward. */
export function wander(random: Random): Move {
  return random.pick<Move>(['forward', 'forward', 'forward', 'forward', 'left', 'right'])
}
