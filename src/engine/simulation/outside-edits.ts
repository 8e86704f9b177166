import { type Column, WriteDetector } from '../ecs/columns.ts'
import type { World } from '../ecs/world.ts'
import { snapshotRelations } from '../persistence/entity-snapshot.ts'
import { checkedLayersOf, writeValues } from '../persistence/snapshot.ts'

/** Notices what a test or a script has done to a world between two steps, so that undo does not lose it. */
export class OutsideEdits {
  private edits = 0
  private writes: WriteDetector | undefined
  private text = ''

  /** Spawns and removals are always noticed. From now on so are writes, at the cost of a pass over the world each time. */
  watchWrites(world: World): void {
    if (this.writes) return
    this.writes = new WriteDetector()
    this.rememberWrites(world)
  }

  /** Takes the world's entities as the engine's own doing. */
  rememberEntities(world: World): void {
    this.edits = world.entities.edits
  }

  /** And their fields, and the rest of the state. */
  rememberWrites(world: World): void {
    if (!this.writes) return
    this.writes.remember(arraysOf(world))
    this.text = textOf(world)
  }

  areIn(world: World): boolean {
    if (world.entities.edits !== this.edits) return true
    return this.writes !== undefined && (this.writes.hasChanged(arraysOf(world)) || textOf(world) !== this.text)
  }
}

function arraysOf(world: World): Column[] {
  const { entities } = world
  const arrays = [world.random.state, ...Object.values(checkedLayersOf(world))]
  for (const { fields } of entities.declared) {
    for (const { column } of fields) arrays.push(column.subarray(0, entities.ids.highest + 1))
  }
  for (const { links } of Object.values(snapshotRelations(entities))) arrays.push(links)
  return arrays
}

function textOf({ tick, status, held, schedule, values }: World): string {
  return `${tick} ${status} ${[...held]} ${[...schedule.off]} ${writeValues(values)}`
}
