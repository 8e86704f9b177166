import type { AdventureWorld } from '../components.ts'
import { carry, inScope, leaveHere, whereaboutsOf } from '../items.ts'
import type { Exit } from '../room.ts'
import { findRoute } from '../routes.ts'
import { here, holds, isCarried, isVisited, latchOf, setLatch } from '../state.ts'
import { type Condition, HOLDER, LATCH, type Story } from '../story/story.ts'
import { runSystems } from '../systems/turn.ts'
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

/** The way to where a step can be taken, if it can be and would change something. */
export function routeFor(world: AdventureWorld, { kind, target }: Step): Exit[] | undefined {
  const { rooms, things, actions } = world.story
  const toFeature = (feature: number, isSuitable = (_room: number): boolean => true): Exit[] | undefined =>
    holds(world, things[feature].when)
      ? findRoute(world, (room) => rooms[room].features.includes(feature) && isSuitable(room))
      : undefined
  switch (kind) {
    case 'take': {
      const { holder, index } = whereaboutsOf(world, target)
      if (holder === HOLDER.room) return findRoute(world, (room) => room === index)
      return holder === HOLDER.feature && latchOf(world, index) !== LATCH.locked ? toFeature(index) : undefined
    }
    case 'drop':
      return isCarried(world, target) ? [] : undefined
    case 'open':
    case 'close':
      return latchOf(world, target) === (kind === 'open' ? LATCH.closed : LATCH.open) ? toFeature(target) : undefined
    case 'visit':
      return isVisited(world, target) ? undefined : findRoute(world, (room) => room === target)
    case 'act': {
      const { on, when } = actions[target]
      const places = when.filter(({ test }) => test === 'at')
      const elsewhere = { ...actions[target], when: when.filter(({ test }) => test !== 'at') }
      if (world.layers.done[target] || !isReady(world, elsewhere)) return undefined
      const isSuitable = (room: number): boolean => places.every((place) => (place.target === room) !== place.negated)
      if (things[on].kind !== 'item') return toFeature(on, isSuitable)
      return isCarried(world, on) ? findRoute(world, isSuitable) : undefined
    }
  }
}

/** Takes a step without the parser, by the same rules. Says whether it could still be taken on arrival. */
export function takeStep(world: AdventureWorld, { kind, target }: Step, route: Exit[]): boolean {
  for (const exit of route) {
    follow(world, [exit])
    runSystems(world)
    world.reply = ''
  }
  if (kind === 'take') return carry(world, target)
  if (kind === 'drop') leaveHere(world, target)
  if (kind === 'open' || kind === 'close') setLatch(world, target, kind === 'open' ? LATCH.open : LATCH.closed)
  if (kind !== 'act') return true
  const action = world.story.actions[target]
  if (!isReady(world, action) || !inScope(world).includes(action.on)) return false
  perform(world, target)
  runSystems(world)
  return true
}

/** What tells two states apart, as far as the steps can tell. */
export function stateKey(world: AdventureWorld, steps: Step[]): string {
  const marks = steps.map(({ kind, target }) => {
    if (kind === 'act') return world.layers.done[target]
    if (kind === 'visit') return isVisited(world, target)
    if (kind === 'open' || kind === 'close') return latchOf(world, target)
    return Object.values(whereaboutsOf(world, target)).join(':')
  })
  return [world.status, here(world), ...marks].join()
}
