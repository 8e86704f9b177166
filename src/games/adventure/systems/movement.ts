import { type AdventureWorld, NONE } from '../components.ts'
import { announce, describeRoom, say } from '../describe.ts'
import { playerOf } from '../state.ts'

/** Takes the player to the room they set out for, and describes it. */
export function movement(world: AdventureWorld): void {
  const { traveller, intent } = world.components
  const player = playerOf(world)
  if (intent.room[player] === NONE) return
  traveller.previous[player] = traveller.room[player]
  traveller.room[player] = intent.room[player]
  intent.room[player] = NONE
  say(world, describeRoom(world))
  announce(world, 'move')
}
