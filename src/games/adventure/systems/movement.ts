import { query } from 'myriad-arcade/engine'
import { type AdventureWorld, NONE } from '../components.ts'
import { announce, describeRoom, say } from '../describe.ts'

/** Takes each traveller to the room that they set out for, and describes the player's. */
export function movement(world: AdventureWorld): void {
  const { traveller, intent } = world.components
  for (const id of query(world, [traveller, intent])) {
    if (intent.room[id] === NONE) continue
    traveller.previous[id] = traveller.room[id]
    traveller.room[id] = intent.room[id]
    intent.room[id] = NONE
    if (id !== world.player) continue
    say(world, describeRoom(world))
    announce(world, 'move')
  }
}
