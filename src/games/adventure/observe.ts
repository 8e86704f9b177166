import { faultsOf } from '../../engine/simulation/audit.ts'
import type { EntityReport, Stats } from '../../engine/simulation/game.ts'
import { type AdventureWorld, NONE } from './components.ts'
import { whereaboutsOf } from './items.ts'
import type { Position } from './position.ts'
import { scoreOf } from './score.ts'
import { here, isCarried, isVisited, latchOf, playerOf } from './state.ts'
import { HOLDER, LATCH } from './story/story.ts'

export function stats(world: AdventureWorld): Stats {
  const { story, values, pools } = world
  return {
    room: story.rooms[here(world)].name,
    score: scoreOf(world.config, values),
    roomsVisited: values.roomsVisited,
    puzzlesSolved: values.puzzlesSolved,
    carried: values.inventory.length,
    rooms: pools.rooms.count,
    puzzles: world.lexicon.puzzles,
    items: pools.items.count,
  }
}

/** Everything has the position of its room. An item that is out of play has -1, -1. */
export function entities(world: AdventureWorld): EntityReport[] {
  const { rooms, things, firstItem } = world.story
  const { position } = world.components
  const at = (room = NONE): Position => {
    const id = world.pools.rooms.ids[room]
    return room === NONE ? { x: NONE, y: NONE } : { x: position.x[id], y: position.y[id] }
  }
  const homes = new Map(rooms.flatMap(({ features }, room) => features.map((feature) => [feature, room] as const)))
  const roomOf = (thing: number): number | undefined => {
    if (thing < firstItem) return homes.get(thing)
    const { holder, index } = whereaboutsOf(world, thing)
    return [undefined, here(world), index, homes.get(index)][holder]
  }
  return [
    { kind: 'player', ...at(here(world)) },
    ...rooms.map(({ name, symbol }, room) => ({
      kind: 'room',
      ...at(room),
      name,
      symbol,
      visited: isVisited(world, room),
    })),
    ...things.map(
      ({ name }, thing): EntityReport =>
        thing < firstItem
          ? { kind: 'feature', ...at(roomOf(thing)), name }
          : { kind: 'item', ...at(roomOf(thing)), name, carried: isCarried(world, thing) },
    ),
  ]
}

export function audit(world: AdventureWorld): string[] {
  const { story, values, pools, layers } = world
  const { rooms, things, firstItem, actions } = story
  const indexes = [...things.keys()]
  const items = indexes.slice(firstItem)
  const limits = [1, 1, rooms.length, firstItem]
  const isPlaced = (item: number): boolean => {
    const { holder, index } = whereaboutsOf(world, item)
    return index >= 0 && index < limits[holder] && (holder === HOLDER.player) === isCarried(world, item)
  }
  const isThing = (thing: number): boolean => Number.isInteger(thing) && thing in things
  return faultsOf({
    'the entities do not match the story':
      pools.rooms.count === rooms.length &&
      pools.features.count === firstItem &&
      pools.items.count === items.length &&
      pools.player.count === 1,
    'the player is in no explored room': here(world) in rooms && isVisited(world, here(world)),
    'the player is between rooms': world.components.intent.room[playerOf(world)] === NONE,
    'an item is in no place, or in two': items.every(isPlaced),
    'the inventory is impossible':
      values.inventory.length <= world.config.maxItems &&
      new Set(values.inventory).size === values.inventory.length &&
      values.inventory.every((item) => isThing(item) && item >= firstItem),
    'a latch is neither open, closed nor locked': indexes
      .slice(0, firstItem)
      .every((feature) => latchOf(world, feature) <= LATCH.locked),
    'the parser remembers something that does not exist': [...values.mentioned, ...values.choices].every(isThing),
    'the count of rooms is wrong': values.roomsVisited === rooms.filter((_, room) => isVisited(world, room)).length,
    'the count of puzzles is wrong':
      values.puzzlesSolved === actions.filter(({ isPuzzle }, index) => isPuzzle && layers.done[index]).length,
  })
}
