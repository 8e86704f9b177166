import { grid, type Random } from 'myriad-arcade/engine'
import { distanceTo } from '../board.ts'
import { moveToward } from '../commands.ts'
import { FLOOR } from '../components.ts'
import { furthest, SIDES } from '../hunter.ts'
import { safestMove } from './foresight.ts'
import type { KnownMap } from './known-map.ts'
import { firstStep } from './route.ts'

/** A line of input that keeps the bot away from the hunter, or nothing if the hunter is no threat yet. */
export function evade(known: KnownMap, random: Random): string | undefined {
  const { sound, hunter, player, playerCell, steps } = known
  const { flares, isDark } = known.world.values
  if (!sound || sound.range === 'far' || sound.gait === 'fleeing') return undefined
  if (flares > 0 && hunter !== undefined && distanceTo(known, hunter, player) <= 1) return 'flare'
  const noisy = playerCell + steps[(player.facing + SIDES.indexOf(sound.side)) & 3]
  const mayPassBy = isDark && sound.gait === 'prowling' && sound.range === 'near'
  const direction = firstStep(known, [noisy, ...known.zombies]) ?? (mayPassBy ? -1 : retreat(known, noisy))
  return direction < 0 ? 'wait' : safestMove(known, moveToward(player.facing, direction), random, true)
}

/** The way to the furthest known cell that can be reached without the `barred` one, or -1 in a dead end. */
function retreat(known: KnownMap, barred: number): number {
  const room = grid.distancesFrom(known, [known.playerCell], (cell) => known.cells[cell] === FLOOR && cell !== barred)
  const refuge = furthest(Int32Array.from(room.keys()), room)
  const toRefuge = grid.distancesFrom(known, [refuge], (cell) => room[cell] >= 0)
  return grid.downhill(known, toRefuge, known.playerCell)
}
