import type { Outcome } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { announce, capitalize, describeLatch, describeThing, listThings, say, the } from '../describe.ts'
import { carry, itemsIn, itemsShownBy, leaveHere, moveItem } from '../items.ts'
import { ask, GAP } from '../parser/follow-ups.ts'
import { nounWords } from '../parser/words.ts'
import { isCarried, latchOf, setLatch } from '../state.ts'
import { HOLDER, LATCH } from '../story/story.ts'

export function look(world: AdventureWorld, { thing }: Order): Outcome {
  return say(world, describeThing(world, thing))
}

export function take(world: AdventureWorld, { thing }: Order): Outcome {
  const name = the(world, thing)
  if (world.story.things[thing].kind !== 'item') return say(world, `You cannot carry ${name} away.`, 'none')
  if (isCarried(world, thing)) return say(world, `You already have ${name}.`, 'none')
  if (!carry(world, thing)) {
    const limit = `You cannot carry any more: ${world.config.maxItems} is the limit.`
    return say(world, `${limit} Drop something to make room for ${name}.`, 'none')
  }
  announce(world, 'take', world.story.things[thing].name)
  return say(world, `You take ${name}.`, 'turn')
}

export function drop(world: AdventureWorld, order: Order): Outcome {
  const { thing, other } = order
  if (!isCarried(world, thing)) return say(world, `You are not carrying ${the(world, thing)}.`, 'none')
  if (other !== undefined && world.story.things[other].opens === 'container') return put(world, order)
  leaveHere(world, thing)
  announce(world, 'drop', world.story.things[thing].name)
  return say(world, `You put down ${the(world, thing)}.`, 'turn')
}

export function put(world: AdventureWorld, { thing, other, phrase }: Order): Outcome {
  const name = the(world, thing)
  if (!isCarried(world, thing)) return say(world, `You are not carrying ${name}.`, 'none')
  if (other === undefined) return askForOther(world, `Where do you want to ${phrase} ${name}?`, 'put', thing)
  if (world.story.things[other].opens !== 'container') {
    return say(world, `Putting ${name} there would do no good. To be rid of it, drop it.`, 'none')
  }
  if (latchOf(world, other) !== LATCH.open) return say(world, describeLatch(world, other), 'none')
  moveItem(world, thing, { holder: HOLDER.feature, index: other })
  announce(world, 'drop', world.story.things[thing].name)
  return say(world, `You put ${name} in ${the(world, other)}.`, 'turn')
}

export function use(world: AdventureWorld, { verb, phrase, thing, other }: Order): Outcome {
  const name = the(world, thing)
  if (other !== undefined) {
    const target = the(world, other)
    if (verb === 'give' || verb === 'show') return say(world, `You hold out ${name} to ${target}, to no effect.`)
    if (verb === 'throw') return say(world, `You think better of throwing ${name} at ${target}.`)
    return say(world, `You try ${name} with ${target}, and nothing comes of it.`)
  }
  const needsItem = world.lexicon.actionsOf.get(thing)?.some((index) => {
    const { on, tool } = world.story.actions[index]
    return on === thing && tool !== undefined && !world.layers.done[index]
  })
  if (phrase.endsWith(' on') && !needsItem) return say(world, `You see no way to switch ${name} on.`)
  return askForOther(world, `What do you want to ${phrase} ${name} ${verb === 'use' ? 'with' : 'to'}?`, verb, thing)
}

function askForOther(world: AdventureWorld, question: string, verb: string, thing: number): Outcome {
  return ask(world, question, [verb, ...nounWords(world.story.things[thing].name), 'with', GAP].join(' '))
}

export function open(world: AdventureWorld, { thing, other }: Order): Outcome {
  const name = the(world, thing)
  const { opens } = world.story.things[thing]
  if (!opens) return say(world, `You see no way to open ${name}.`, 'none')
  const latch = latchOf(world, thing)
  if (latch === LATCH.locked && other !== undefined)
    return say(world, `You cannot unlock ${name} with ${the(world, other)}.`)
  if (latch !== LATCH.closed) return say(world, describeLatch(world, thing))
  setLatch(world, thing, LATCH.open)
  announce(world, 'open')
  const inside = itemsShownBy(world, thing)
  const view = inside.length > 0 ? ` Inside you find ${listThings(world, inside)}.` : ' It is empty.'
  return say(world, `You open ${name}.${opens === 'container' ? view : ''}`, 'turn')
}

export function close(world: AdventureWorld, { thing }: Order): Outcome {
  const name = the(world, thing)
  if (!world.story.things[thing].opens) return say(world, `You see no way to close ${name}.`, 'none')
  if (latchOf(world, thing) !== LATCH.open) return say(world, `${capitalize(name)} is already closed.`)
  setLatch(world, thing, LATCH.closed)
  announce(world, 'close')
  return say(world, `You close ${name}.`, 'turn')
}

/** A feature that is no container hides what is in it until it is searched. */
export function search(world: AdventureWorld, order: Order): Outcome {
  const { thing } = order
  if (world.story.things[thing].opens === 'container') return open(world, order)
  const hidden = itemsIn(world, HOLDER.feature, thing)
  // Whoever looks in a mirror or through a window is not hunting for anything.
  if (hidden.length === 0 && /^look (in|through)/.test(order.phrase)) return look(world, order)
  if (hidden.length === 0) return say(world, `You search ${the(world, thing)}, and find nothing hidden.`)
  for (const item of hidden) leaveHere(world, item)
  world.values.mentioned = [...hidden]
  announce(world, 'find')
  return say(world, `You search ${the(world, thing)}, and turn up ${listThings(world, hidden)}.`, 'turn')
}

/** A command whose nouns have been found. */
export interface Order {
  verb: string
  /** The verb as it was typed. */
  phrase: string
  /** The "off" of "turn off the lamp". */
  particle?: string
  thing: number
  /** What follows the preposition. */
  other?: number
  /** Set if a noun may not mean the thing that it matched. It is said in place of any change to the world. */
  doubt?: string
}

/** Only what is carried is described. */
export function notCloseEnough(world: AdventureWorld, item: number): string {
  const [subject, object] = /[^s]s$/.test(world.story.things[item].name) ? ['They are', 'them'] : ['It is', 'it']
  return `You are not carrying ${the(world, item)}. ${subject} here: take ${object} for a closer look.`
}

export function notCarried(world: AdventureWorld, item: number): string {
  return `You are not carrying ${the(world, item)}. Try "take ${world.story.things[item].name}".`
}
