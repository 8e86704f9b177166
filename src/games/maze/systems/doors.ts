import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { emit, query } from 'myriad-arcade/engine'
import { cellOf, cloneCells, walkersOf } from '../cast.ts'
import type { MazeWorld } from '../components.ts'

/** A plate is pressed while any clone is on it. */
export function plates(world: MazeWorld): void {
  const { position, plate, pressed } = world.components
  const all = query(world, [position, plate])
  if (all.length === 0) return
  const held = new Set(cloneCells(world))
  for (const id of all) setState(world, id, pressed, held.has(cellOf(world, id)))
}

/** A door is open while a plate with its emblem is pressed. It never shuts on a clone, a patrol or a chaser. */
export function doors(world: MazeWorld): void {
  const { position, plate, pressed, door, open } = world.components
  const all = query(world, [position, door])
  if (all.length === 0) return
  const emblems = new Set(query(world, [plate, pressed]).map((id) => plate.emblem[id]))
  const occupied = new Set([...cloneCells(world), ...walkersOf(world).map((id) => cellOf(world, id))])
  for (const id of all) {
    const isOpen = emblems.has(door.emblem[id]) || occupied.has(cellOf(world, id))
    if (setState(world, id, open, isOpen)) {
      emit(world, isOpen ? 'open' : 'shut', position.x[id], position.y[id], door.emblem[id])
    }
  }
}

/** Returns whether that was a change. */
function setState(world: MazeWorld, id: number, state: object, isOn: boolean): boolean {
  if (hasComponent(world, id, state) === isOn) return false
  if (isOn) addComponent(world, id, state)
  else removeComponent(world, id, state)
  return true
}
