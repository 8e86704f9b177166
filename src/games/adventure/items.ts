import type { AdventureWorld } from './components.ts'
import { addItem, removeItems } from './inventory.ts'
import { here, holds, isCarried, isInPlay, latchOf } from './state.ts'
import { HOLDER, LATCH, type Whereabouts } from './story/story.ts'

const HOLDERS = Object.keys(HOLDER).length
const IN_HAND: Whereabouts = { holder: HOLDER.player, index: 0 }

export function whereaboutsOf(world: AdventureWorld, item: number): Whereabouts {
  const { holder, index } = world.components.whereabouts
  const id = world.thingIds[item]
  return { holder: holder[id], index: index[id] }
}

/** One number for each place. */
export function keyOf({ holder, index }: Whereabouts): number {
  return index * HOLDERS + holder
}

/** In the story's order, so that a room reads the same after a load. */
export function itemsIn(world: AdventureWorld, holder: number, index: number): number[] {
  return [...(world.contents.get(keyOf({ holder, index })) ?? [])].sort((a, b) => a - b)
}

function contentsOf({ contents }: AdventureWorld, place: Whereabouts): Set<number> {
  const items = contents.get(keyOf(place)) ?? new Set()
  contents.set(keyOf(place), items)
  return items
}

export function indexContents(world: AdventureWorld): void {
  world.contents.clear()
  for (let item = world.story.firstItem; item < world.story.things.length; item++) {
    contentsOf(world, whereaboutsOf(world, item)).add(item)
  }
}

/** An item that leaves the player stays listed in the inventory until `updateInventory`. */
export function moveItem(world: AdventureWorld, item: number, to: Whereabouts): void {
  if (!isInPlay(world, item)) return
  contentsOf(world, whereaboutsOf(world, item)).delete(item)
  contentsOf(world, to).add(item)
  world.components.whereabouts.holder[world.thingIds[item]] = to.holder
  world.components.whereabouts.index[world.thingIds[item]] = to.index
}

/** Removes what is no longer carried. Doing that once for a whole command keeps "drop all" linear. */
export function updateInventory(world: AdventureWorld): void {
  const { inventory } = world.values
  if (inventory.length > contentsOf(world, IN_HAND).size) removeItems(inventory, (item) => !isCarried(world, item))
}

export function leaveHere(world: AdventureWorld, item: number): void {
  moveItem(world, item, { holder: HOLDER.room, index: here(world) })
}

/** Says whether the player has it now. An item for which there is no room stays where it was. */
export function carry(world: AdventureWorld, item: number): boolean {
  if (isCarried(world, item) || !isInPlay(world, item)) return true
  updateInventory(world)
  if (!addItem(world.values.inventory, item, world.config.maxItems)) return false
  moveItem(world, item, IN_HAND)
  return true
}

/** Like `carry`, but an item for which there is no room lands at the player's feet. */
export function receiveItem(world: AdventureWorld, item: number): boolean {
  if (carry(world, item)) return true
  leaveHere(world, item)
  return false
}

export function featuresHere(world: AdventureWorld): number[] {
  const { rooms, things } = world.story
  return rooms[here(world)].features.filter((feature) => isInPlay(world, feature) && holds(world, things[feature].when))
}

/** What can be seen in a feature. Only an open container shows what it holds. */
export function itemsShownBy(world: AdventureWorld, feature: number): readonly number[] {
  const shows = world.story.things[feature].opens === 'container' && latchOf(world, feature) === LATCH.open
  return shows ? itemsIn(world, HOLDER.feature, feature) : []
}

/** Everything that the player can see or is carrying. */
export function inScope(world: AdventureWorld): number[] {
  const features = featuresHere(world)
  return [
    ...features,
    ...itemsIn(world, HOLDER.room, here(world)),
    ...features.flatMap((feature) => itemsShownBy(world, feature)),
    ...world.values.inventory,
    ...world.story.everywhere.filter((thing) => isInPlay(world, thing)),
  ]
}
