import { hasComponent } from 'bitecs'
import { countEntities, type EntityReport, faultsOf, query, type Stats } from 'myriad-arcade/engine'
import { type AdventureWorld, NO_ENTITY, NONE } from './components.ts'
import { scoreOf } from './describe.ts'
import { type Position, standingIn } from './position.ts'
import { homesOf } from './routes.ts'
import { here } from './state.ts'
import { HOLDER, LATCH } from './story/story.ts'

export function stats(world: AdventureWorld): Stats {
  const { story, values } = world
  const { explored, whereabouts } = world.components
  return {
    room: world.player === NO_ENTITY ? '' : story.rooms[here(world)].name,
    score: scoreOf(world.config, values),
    roomsVisited: values.roomsVisited,
    puzzlesSolved: values.puzzlesSolved,
    carried: values.inventory.length,
    rooms: countEntities(world, [explored]),
    puzzles: world.lexicon.puzzles,
    items: countEntities(world, [whereabouts]),
  }
}

/** A door counts as being in the later of its two rooms. */
function homeOf({ story }: AdventureWorld, feature: number): number | undefined {
  return homesOf(story)[feature]?.at(-1)
}

/** Everything has the position of its room. An item that is out of play has -1, -1. */
export function entities(world: AdventureWorld): EntityReport[] {
  const { rooms, things } = world.story
  const { part, position, explored, latch, whereabouts, traveller } = world.components
  const positionOf = (id: number): Position => (id ? { x: position.x[id], y: position.y[id] } : { x: NONE, y: NONE })
  const at = (room = NONE): Position => positionOf(world.roomIds[room])
  const nameOf = (id: number): string => things[part.number[id] - 1]?.name ?? ''
  return [
    ...query(world, [traveller]).map((id) => ({ kind: 'player', ...at(traveller.room[id]) })),
    ...query(world, [explored]).map((id) => {
      const { name = '', symbol = '' } = rooms[part.number[id] - 1] ?? {}
      return { kind: 'room', ...positionOf(id), name, symbol, visited: explored.visited[id] === 1 }
    }),
    ...query(world, [latch]).map((id) => ({
      kind: 'feature',
      ...at(homeOf(world, part.number[id] - 1)),
      name: nameOf(id),
    })),
    ...query(world, [whereabouts]).map((id) => {
      const [holder, index] = [whereabouts.holder[id], whereabouts.index[id]]
      const room = [undefined, here(world), index, homeOf(world, index)][holder]
      return { kind: 'item', ...at(room), name: nameOf(id), carried: holder === HOLDER.player }
    }),
  ]
}

/** The middle of the room that an entity is, or is in. A traveller is where the map draws them. */
export function locate(world: AdventureWorld, id: number): Position | undefined {
  const { rooms, sheet } = world.story
  const { part, explored, traveller, whereabouts } = world.components
  const roomOf = (): number | undefined => {
    if (hasComponent(world, id, traveller)) return traveller.room[id]
    if (hasComponent(world, id, explored)) return part.number[id] - 1
    if (!hasComponent(world, id, whereabouts)) return homeOf(world, part.number[id] - 1)
    const index = whereabouts.index[id]
    return [undefined, here(world), index, homeOf(world, index)][whereabouts.holder[id]]
  }
  const room = rooms[roomOf() ?? NONE]
  if (!room) return undefined
  const { x, y } = hasComponent(world, id, traveller) ? standingIn(room, !!sheet) : room
  return { x: x + 0.5, y: y + 0.5 }
}

export function audit(world: AdventureWorld): string[] {
  const { story, values, layers, roomIds } = world
  const { rooms, things, firstItem, actions } = story
  const { explored, latch, whereabouts, traveller, intent } = world.components
  const limits = [1, 1, rooms.length, firstItem]
  const isPlaced = (id: number): boolean =>
    whereabouts.index[id] >= 0 && whereabouts.index[id] < limits[whereabouts.holder[id]]
  const isRoomOrNone = (room: number): boolean => room === NONE || room in rooms
  const isThing = (thing: number): boolean => Number.isInteger(thing) && thing in things
  const visited = roomIds.filter((id) => explored.visited[id] === 1).length
  const removed = roomIds.filter((id) => id === NO_ENTITY).length
  return faultsOf({
    'a traveller is in no room': query(world, [traveller]).every(
      (id) => traveller.room[id] in rooms && isRoomOrNone(traveller.previous[id]),
    ),
    'a traveller is bound for no room': query(world, [intent]).every((id) => isRoomOrNone(intent.room[id])),
    'an item is in no place': query(world, [whereabouts]).every(isPlaced),
    'the inventory is over its limit': values.inventory.length <= world.config.maxItems,
    'a latch is neither open, closed nor locked': query(world, [latch]).every((id) => latch.state[id] <= LATCH.locked),
    'the parser remembers something that does not exist': [...values.mentioned, ...values.choices].every(isThing),
    'the count of rooms is wrong': values.roomsVisited >= visited && values.roomsVisited <= visited + removed,
    'the count of puzzles is wrong':
      values.puzzlesSolved === actions.filter(({ isPuzzle }, index) => isPuzzle && layers.done[index]).length,
  })
}
