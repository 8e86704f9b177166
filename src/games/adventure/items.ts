import type { AdventureWorld } from './components.ts'
import { addItem, removeItem } from './inventory.ts'
import { here, holds, isCarried, isInPlay, latchOf } from './state.ts'
import { HOLDER, LATCH, type Whereabouts } from './story/story.ts'

const HOLDERS = Object.keys(HOLDER).length

export function whereaboutsOf(world: AdventureWorld, item: number): Whereabouts {
  const { holder, index } = world.components.whereabouts
  const id = world.thingIds[item]
  return { holder: holder[id], index: index[id] }
}

/** One number for each place. */
export function keyOf({ holder, index }: Whereabouts): number {
  return index * HOLDERS + holder
}

export function itemsIn(world: AdventureWorld, holder: number, index: number): readonly number[] {
  return world.contents.get(index * HOLDERS + holder) ?? []
}

function setItemsIn(world: AdventureWorld, place: Whereabouts, items: number[]): void {
  world.contents.set(keyOf(place), items)
}

export function indexContents(world: AdventureWorld): void {
  world.contents.clear()
  for (let item = world.story.firstItem; item < world.story.things.length; item++) {
    const place = whereaboutsOf(world, item)
    if (!world.contents.get(keyOf(place))?.push(item)) setItemsIn(world, place, [item])
  }
}

export function moveItem(world: AdventureWorld, item: number, to: Whereabouts): void {
  if (!isInPlay(world, item)) return
  const from = whereaboutsOf(world, item)
  if (from.holder === HOLDER.player) removeItem(world.values.inventory, item)
  setItemsIn(
    world,
    from,
    itemsIn(world, from.holder, from.index).filter((other) => other !== item),
  )
  // Sorted, so that a room reads the same after a load.
  setItemsIn(
    world,
    to,
    [...itemsIn(world, to.holder, to.index), item].sort((a, b) => a - b),
  )
  world.components.whereabouts.holder[world.thingIds[item]] = to.holder
  world.components.whereabouts.index[world.thingIds[item]] = to.index
}

export function leaveHere(world: AdventureWorld, item: number): void {
  moveItem(world, item, { holder: HOLDER.room, index: here(world) })
}

/** Says whether the player has it now. An item for which there is no room stays where it was. */
export function carry(world: AdventureWorld, item: number): boolean {
  if (isCarried(world, item) || !isInPlay(world, item)) return true
  if (!addItem(world.values.inventory, item, world.config.maxItems)) return false
  moveItem(world, item, { holder: HOLDER.player, index: 0 })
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
