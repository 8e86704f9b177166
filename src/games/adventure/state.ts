import { type AdventureWorld, NO_ENTITY } from './components.ts'
import type { Exit } from './story/story.ts'
import { type Change, type Condition, HOLDER, LATCH, type Prose } from './story/story.ts'

/** The index of the player's room. */
export function here(world: AdventureWorld): number {
  return world.components.traveller.room[world.player]
}

export function isVisited(world: AdventureWorld, room: number): boolean {
  return world.components.explored.visited[world.roomIds[room]] === 1
}

/** False once its entity has been removed. */
export function isInPlay(world: AdventureWorld, thing: number): boolean {
  return world.thingIds[thing] !== NO_ENTITY
}

export function isCarried(world: AdventureWorld, thing: number): boolean {
  return thing >= world.story.firstItem && world.components.whereabouts.holder[world.thingIds[thing]] === HOLDER.player
}

/** Whatever can be talked to, or has a name of its own. */
export function isPerson({ story }: AdventureWorld, thing: number): boolean {
  const { name, replies } = story.things[thing]
  return replies.has('talk') || name[0] !== name[0].toLowerCase()
}

export function latchOf(world: AdventureWorld, feature: number): number {
  return world.components.latch.state[world.thingIds[feature]]
}

export function setLatch(world: AdventureWorld, feature: number, state: number): void {
  if (isInPlay(world, feature)) world.components.latch.state[world.thingIds[feature]] = state
}

export function isMade({ values }: AdventureWorld, { id }: Change): boolean {
  return values.changesMade?.includes(id) ?? false
}

const CHECKS: Record<Condition['test'], (world: AdventureWorld, target: number) => boolean> = {
  carrying: isCarried,
  done: (world, action) => world.layers.done[action] === 1,
  open: (world, feature) => latchOf(world, feature) === LATCH.open,
  locked: (world, feature) => latchOf(world, feature) === LATCH.locked,
  visited: isVisited,
  at: (world, room) => here(world) === room,
  made: (world, change) => isMade(world, world.story.changes[change]),
}

export function holds(world: AdventureWorld, conditions: readonly Condition[] | undefined): boolean {
  return conditions?.every(({ test, target, negated }) => CHECKS[test](world, target) !== negated) ?? true
}

/** A door that is merely closed is no bar: the player opens it in passing. */
export function isPassable(world: AdventureWorld, { to, door, when }: Exit): boolean {
  return (
    world.roomIds[to] !== NO_ENTITY &&
    holds(world, when) &&
    (door === undefined || latchOf(world, door) !== LATCH.locked)
  )
}

/** The prose as it reads now. */
export function tell(world: AdventureWorld, prose: Prose | undefined): string {
  const passages = (prose ?? []).map(({ when, say, otherwise }) => (holds(world, when) ? say : otherwise))
  return passages.filter(Boolean).join(' ')
}
