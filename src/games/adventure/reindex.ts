import { asBuffer } from 'bitecs'
import { query } from 'myriad-arcade/engine'
import { type AdventureWorld, NO_ENTITY } from './components.ts'
import { indexContents, itemsIn } from './items.ts'
import { HOLDER } from './story/story.ts'

/** Finds the entity of each part of the story. A part whose entity has been removed is no longer in play. */
export function reindex(world: AdventureWorld): void {
  const { part, explored, latch, whereabouts, traveller, intent } = world.components
  const { roomIds, thingIds, story, values } = world
  const find = (ids: Int32Array, kind: object, first: number, end: number): void => {
    const entities = query(world, [part, kind], asBuffer)
    ids.fill(NO_ENTITY, first, end)
    for (let at = 0; at < entities.length; at++) {
      const id = entities[at]
      const index = part.number[id] - 1
      if (index >= first && index < end) ids[index] ||= id
    }
  }
  find(roomIds, explored, 0, story.rooms.length)
  find(thingIds, latch, 0, story.firstItem)
  find(thingIds, whereabouts, story.firstItem, story.things.length)
  world.player = query(world, [traveller, intent])[0] ?? NO_ENTITY
  indexContents(world)
  const held = new Set(itemsIn(world, HOLDER.player, 0))
  values.inventory = [...new Set([...values.inventory.filter((item) => held.has(item)), ...held])]
}
