import type { AdventureWorld } from '../components.ts'
import { carry, inScope, keyOf, leaveHere, updateInventory, whereaboutsOf } from '../items.ts'
import { findRoute, homesOf, type Reach } from '../routes.ts'
import { here, holds, isCarried, isVisited, latchOf, setLatch } from '../state.ts'
import type { Exit } from '../story/story.ts'
import { type Condition, HOLDER, LATCH, type Story } from '../story/story.ts'
import { isReady, perform } from '../verbs/actions.ts'
import { follow } from '../verbs/travel.ts'

/** A walk to some room, and one thing done there that may matter to the story. */
export interface Step {
  kind: 'take' | 'drop' | 'open' | 'close' | 'visit' | 'act'
  /** A thing, a room or an action. */
  target: number
}

/** Every step that some action or exit of the story could depend on. */
export function stepsThatMatter({ actions, rooms, things, firstItem }: Story): Step[] {
  const conditions: Condition[] = [
    ...actions.flatMap(({ when, isOnce }) => (isOnce ? when : [])),
    ...rooms.flatMap(({ exits }) => exits.flatMap(({ when }) => when ?? [])),
    ...things.flatMap(({ when }) => when ?? []),
  ]
  const stepsOf = (kind: Step['kind'], targets: number[]): Step[] =>
    [...new Set(targets)].map((target) => ({ kind, target }))
  const tested = (test: Condition['test'], negated: boolean): number[] =>
    conditions
      .filter((condition) => condition.test === test && condition.negated === negated)
      .map(({ target }) => target)
  const once = [...actions.keys()].filter((index) => actions[index].isOnce)
  const handled = once.flatMap((index) => [actions[index].on, actions[index].tool ?? []].flat())
  return [
    ...stepsOf('take', [...handled.filter((thing) => thing >= firstItem), ...tested('carrying', false)]),
    ...stepsOf('open', tested('open', false)),
    ...stepsOf('visit', tested('visited', false)),
    ...stepsOf('act', once),
    ...stepsOf('drop', tested('carrying', true)),
    ...stepsOf('close', tested('open', true)),
  ]
}

/** The nearest room where a step can be taken, if it can be and would change something. */
export function roomFor(world: AdventureWorld, { kind, target }: Step, reach: Reach): number | undefined {
  const { things, actions } = world.story
  const roomsWith = (feature: number): number[] =>
    holds(world, things[feature].when) ? homesOf(world.story)[feature] : []
  switch (kind) {
    case 'take': {
      const { holder, index } = whereaboutsOf(world, target)
      if (holder === HOLDER.room) return reach.nearest([index])
      const isFree = holder === HOLDER.feature && latchOf(world, index) !== LATCH.locked
      return isFree ? reach.nearest(roomsWith(index)) : undefined
    }
    case 'drop':
      return isCarried(world, target) ? here(world) : undefined
    case 'open':
    case 'close': {
      const canBe = latchOf(world, target) === (kind === 'open' ? LATCH.closed : LATCH.open)
      return canBe ? reach.nearest(roomsWith(target)) : undefined
    }
    case 'visit':
      return isVisited(world, target) ? undefined : reach.nearest([target])
    case 'act': {
      const { on, tool, when } = actions[target]
      if (world.layers.done[target] || (tool !== undefined && !isCarried(world, tool))) return undefined
      const places = when.filter(({ test }) => test === 'at')
      if (
        !holds(
          world,
          when.filter(({ test }) => test !== 'at'),
        )
      )
        return undefined
      const isSuitable = (room: number): boolean => places.every((place) => (place.target === room) !== place.negated)
      if (things[on].kind !== 'item') return reach.nearest(roomsWith(on).filter(isSuitable))
      return isCarried(world, on) ? reach.all().find(isSuitable) : undefined
    }
  }
}

export function routeTo(world: AdventureWorld, room: number): Exit[] {
  return findRoute(world, (other) => other === room) as Exit[]
}

/** Takes a step without the parser, by the same rules. Says whether it could still be taken on arrival. */
export function takeStep(
  world: AdventureWorld,
  { kind, target }: Step,
  route: Exit[],
  runSystems: () => void,
): boolean {
  for (const exit of route) {
    follow(world, [exit])
    runSystems()
    world.reply = ''
  }
  if (kind === 'take') return carry(world, target)
  if (kind === 'drop') leaveHere(world, target)
  updateInventory(world)
  if (kind === 'open' || kind === 'close') setLatch(world, target, kind === 'open' ? LATCH.open : LATCH.closed)
  if (kind !== 'act') return true
  const action = world.story.actions[target]
  if (!isReady(world, action) || !inScope(world).includes(action.on)) return false
  perform(world, target)
  runSystems()
  return true
}

/** A checksum of what tells two states apart, as far as the steps can tell. */
export function stateKey(world: AdventureWorld, steps: Step[]): string {
  // Two 32-bit hashes, because a long story has too many states to keep each one's marks.
  let [one, other] = [0, 0]
  for (const step of steps) {
    const mark = markOf(world, step)
    one = Math.imul(one + mark, 0x9e3779b1) ^ (one >>> 15)
    other = Math.imul(other ^ mark, 0x2c1b3c6d) + (other >>> 13) + 1
  }
  return `${world.status} ${here(world)} ${one} ${other}`
}

/** The part of the state that a step changes. */
function markOf(world: AdventureWorld, { kind, target }: Step): number {
  if (kind === 'act') return world.layers.done[target]
  if (kind === 'visit') return Number(isVisited(world, target))
  return kind === 'open' || kind === 'close' ? latchOf(world, target) : keyOf(whereaboutsOf(world, target))
}
