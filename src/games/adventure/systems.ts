import { query } from 'myriad-arcade/engine'
import { type AdventureWorld, FATE, NO_ENTITY, NONE } from './components.ts'
import { announce, describeRoom, explainScore, say } from './describe.ts'
import { reportChanges } from './verbs/changes.ts'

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

/** Puts each traveller's room on the map. A room counts once. */
export function exploration(world: AdventureWorld): void {
  const { traveller, explored } = world.components
  for (const id of query(world, [traveller])) {
    const room = world.roomIds[traveller.room[id]] ?? NO_ENTITY
    if (room === NO_ENTITY || explored.visited[room]) continue
    explored.visited[room] = 1
    world.values.roomsVisited++
    if (id === world.player) announce(world, 'discover')
  }
}

/** Ends a story whose last action has happened. It runs last, so that the final score counts the final room. */
export function ending(world: AdventureWorld): void {
  const { intent } = world.components
  for (const id of query(world, [intent])) {
    if (intent.fate[id] === FATE.none) continue
    const hasWon = intent.fate[id] === FATE.win
    world.status = hasWon ? 'won' : 'lost'
    say(world, reportChanges(world))
    say(world, `\n${explainScore(world.config, world.values)}\n${hasWon ? 'The end. You have won.' : 'Game over'}`)
    announce(world, world.status)
    return
  }
}
