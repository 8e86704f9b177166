import type { Outcome } from 'myriad-arcade/engine'
import { type AdventureWorld, FATE } from '../components.ts'
import { announce, capitalize, say, the } from '../describe.ts'
import { inScope, leaveHere, moveItem, receiveItem, updateInventory } from '../items.ts'
import { holds, isCarried, latchOf, setLatch, tell } from '../state.ts'
import { type Action, type Effect, HOLDER, LATCH } from '../story/story.ts'
import { notCarried, type Order } from './handling.ts'

/** These bring an item and a thing together in any story. */
const JOINING_VERBS = ['use', 'put', 'give']
/** Said of the target alone, these do not mean the action: "throw the well", or merely looking at it. */
const DONE_WITH_ITEMS = ['put', 'give', 'show', 'throw', 'drop', 'leave', 'look']
/** Said of the item alone, these keep their everyday meaning, or it could never be picked up or put down. */
const DONE_TO_ITEMS = ['take', 'drop', 'leave', 'look']

/** Carries out the story's own action for this order, if it has one. */
export function tryActions(world: AdventureWorld, order: Order): Outcome | undefined {
  const { actions } = world.story
  const meant = (world.lexicon.actionsOf.get(order.thing) ?? []).filter((index) =>
    isMeant(world, actions[index], order),
  )
  const open = meant.filter((index) => world.layers.done[index] === 0)
  const ready = open.find((index) => isReady(world, actions[index]))
  if (ready !== undefined) {
    return order.doubt && actions[ready].isOnce ? say(world, order.doubt, 'none') : perform(world, ready)
  }
  const excuses = [
    ...open.map((index) => whyNot(world, actions[index], order)),
    ...meant.map((index) => whyNotAgain(world, index, order)),
  ]
  const excuse = excuses.find(Boolean)
  return excuse ? say(world, excuse) : undefined
}

function isMeant(world: AdventureWorld, action: Action, order: Order): boolean {
  const { verb, phrase, particle = '', thing, other } = order
  const { verbs, exactVerbs, on, tool, isOnce } = action
  const isOwnVerb = verbs.includes(verb)
  if (tool === undefined) return isOwnVerb || (verb === 'use' && other === undefined && (isOnce || verbs.length === 0))
  if (verb === 'take' && thing !== on) return false
  if (other !== undefined) return other === (thing === on ? tool : on) && (isOwnVerb || JOINING_VERBS.includes(verb))
  if (thing === on)
    return isOwnVerb && !DONE_WITH_ITEMS.includes(verb) && (exactVerbs?.get(verb)?.includes(phrase) ?? true)
  if (DONE_TO_ITEMS.includes(verb)) return false
  // "Sharpen the knife" is not "sharpen with the knife".
  if (world.story.things[tool].usedFor?.includes(verb) && !['with', 'using'].includes(particle)) return false
  return isOnce && (isOwnVerb || verb === 'use') && inScope(world).includes(on)
}

export function isReady(world: AdventureWorld, { tool, when }: Pick<Action, 'tool' | 'when'>): boolean {
  return (tool === undefined || isCarried(world, tool)) && holds(world, when)
}

function whyNot(world: AdventureWorld, action: Action, { verb, thing, other }: Order): string {
  const { tool, needs, otherwise, isOnce } = action
  if (tool === undefined || isCarried(world, tool))
    return tell(world, otherwise) || (isOnce ? 'Not yet, it seems.' : '')
  if (thing === tool || other === tool) return notCarried(world, tool)
  // A door or a container can speak for itself.
  if (!needs && (!isOnce || verb === 'open')) return ''
  return tell(world, needs) || 'You have nothing to do that with.'
}

function whyNotAgain(world: AdventureWorld, index: number, { verb, thing, other }: Order): string {
  if (world.layers.done[index] === 0) return ''
  const { again, on } = world.story.actions[index]
  const hasOtherMeaning =
    other === undefined && (thing !== on || ['open', 'look', 'read', 'take', 'climb', 'enter'].includes(verb))
  return hasOtherMeaning ? '' : tell(world, again) || 'You have already done that.'
}

export function perform(world: AdventureWorld, index: number): Outcome {
  const action = world.story.actions[index]
  say(world, tell(world, action.say))
  if (!action.isOnce) return 'free'
  world.layers.done[index] = 1
  if (action.isPuzzle) world.values.puzzlesSolved++
  announce(world, action.isPuzzle ? 'puzzle' : 'action')
  for (const effect of action.effects) apply(world, effect)
  updateInventory(world)
  return 'turn'
}

function apply(world: AdventureWorld, { change, target }: Effect): void {
  const { intent } = world.components
  switch (change) {
    case 'give':
      if (!receiveItem(world, target)) say(world, `Your hands are full, so you set down ${the(world, target)}.`)
      break
    case 'reveal':
      leaveHere(world, target)
      break
    case 'remove':
      moveItem(world, target, { holder: HOLDER.nowhere, index: 0 })
      break
    case 'unlock':
      setLatch(world, target, Math.min(latchOf(world, target), LATCH.closed))
      break
    case 'open':
      setLatch(world, target, LATCH.open)
      break
    case 'go':
      intent.room[world.player] = target
      break
    default:
      intent.fate[world.player] = FATE[change]
  }
  if (change === 'give' || change === 'reveal') world.values.mentioned = [target]
}

/** Tells a player who has the right two things and the wrong verb that they are close. */
export function nudge(world: AdventureWorld, { thing, other }: Order): Outcome | undefined {
  const isNear = world.lexicon.actionsOf.get(thing)?.some((index) => {
    const { on, tool, isOnce } = world.story.actions[index]
    return isOnce && !world.layers.done[index] && other !== undefined && other === (thing === on ? tool : on)
  })
  if (!isNear) return undefined
  const pair = `${capitalize(the(world, thing))} and ${the(world, other as number)}`
  return say(world, `${pair} do seem to go together, though not like that. Try using one on the other.`)
}
