import type { Outcome } from 'myriad-arcade/engine'
import { type AdventureWorld, FATE } from '../components.ts'
import { describeExits, describeRoom, explainScore, say, the } from '../describe.ts'
import { itemsIn, updateInventory } from '../items.ts'
import type { Verb } from '../parser/verbs.ts'
import { isCarried, tell } from '../state.ts'
import { HOLDER } from '../story/story.ts'
import { nudge, tryActions } from './actions.ts'
import { tryChanges } from './changes.ts'
import { close, drop, look, notCarried, notCloseEnough, type Order, open, put, search, take, use } from './handling.ts'
import { HELP, hint, inventory, map, quit } from './meta.ts'
import { enter, go, goBack, goIn, leave, leaveThing, whichWay } from './travel.ts'

type Table<Entry> = ReadonlyMap<string, Entry>
const tableOf = <Entry>(entries: Partial<Record<Verb | 'turn off', Entry>>): Table<Entry> =>
  new Map(Object.entries(entries))

type Plain = (world: AdventureWorld) => Outcome
const saying =
  (text: string, outcome: Outcome = 'free'): Plain =>
  (world) =>
    say(world, text, outcome)
const lookAround: Plain = (world) => say(world, describeRoom(world))

/** Verbs that take no noun, and ignore any. */
export const ALONE = tableOf<Plain>({
  inventory,
  map,
  hint,
  back: goBack,
  score: (world) => say(world, explainScore(world.config, world.values)),
  exits: (world) => say(world, describeExits(world)),
  whereabouts: lookAround,
  help: saying(HELP),
  wait: saying('Time passes.', 'turn'),
})

/** What a verb means when no noun follows. For any other, the parser asks for one. */
export const WITHOUT_NOUN = tableOf<Plain>({
  look: lookAround,
  quit,
  go: whichWay,
  enter: goIn,
  leave,
  climb: (world) => go(world, 'up'),
  descend: (world) => go(world, 'down'),
  listen: saying('You listen, and hear nothing that helps.'),
  smell: saying('You smell nothing that helps.'),
  talk: saying('Nobody answers.'),
  shout: saying('Nobody answers.'),
  jump: saying('You land where you started.'),
  swim: saying('You would rather stay dry.'),
  sit: saying('You rest for a moment, and get up again.'),
  wave: saying('You wave. It is good exercise.'),
})

const HANDLERS = tableOf<(world: AdventureWorld, order: Order) => Outcome>({
  look,
  read: look,
  take,
  drop,
  leave: (world, order) => (isCarried(world, order.thing) ? drop(world, order) : leaveThing(world, order.thing)),
  put,
  use,
  give: use,
  show: use,
  open,
  unlock: open,
  close,
  search,
  go: enter,
  enter,
  climb: enter,
  descend: enter,
})

/** The answer when a story has none. `*` stands for the thing. */
const SHRUGS = tableOf<string>({
  lock: 'You see no reason to lock *.',
  press: 'You press *. Nothing happens.',
  pull: 'You pull *. Nothing happens.',
  turn: 'Turning * gets you nowhere.',
  'turn off': 'You see no way to switch * off.',
  touch: 'You touch *, and learn nothing new.',
  hit: 'Force is not going to help with *.',
  knock: 'You knock. Nobody answers.',
  eat: 'You think better of eating *.',
  sit: 'You rest for a moment, and get up again.',
  talk: 'You get no answer from *.',
  smell: 'You smell *, and are none the wiser.',
  listen: 'You hear nothing from *.',
})

/** Verbs that shift a thing enough to show what it hides. */
const SHIFTING = ['search', 'press', 'pull', 'turn', 'take', 'open', 'wave', 'touch']
/** Verbs whose handlers may move the thing or the player. */
const MOVING = ['take', 'drop', 'leave', 'put', 'go', 'enter', 'climb', 'descend']
/** Verbs whose handlers may open or close a door or a container. */
const OPENING = ['open', 'unlock', 'close', 'search']

/** Carries out the orders of one command, and makes their things what "it" and "them" mean. */
export function obeyAll(world: AdventureWorld, orders: Order[]): Outcome {
  world.values.mentioned = orders.map(({ thing }) => thing)
  let outcome: Outcome = 'none'
  for (const order of orders) {
    outcome = weightier(outcome, obey(world, order))
    if (world.components.intent.fate[world.player] !== FATE.none) break
  }
  updateInventory(world)
  return outcome
}

/** The outcome of several commands is that of the one that did most. */
export function weightier(one: Outcome, other: Outcome): Outcome {
  return one === 'turn' || other === 'none' ? one : other
}

/** "Use the eraser on the tree" is answered as "erase the tree" is, if that is what the eraser is for. */
function replyToUse(world: AdventureWorld, { verb, thing, other }: Order): string {
  const { things } = world.story
  const [purpose] = things[thing].usedFor ?? []
  return verb === 'use' && other !== undefined ? tell(world, things[other].replies.get(purpose)) : ''
}

/** The story's actions and changes come first, then its replies, and then what the verb means everywhere. */
export function obey(world: AdventureWorld, order: Order): Outcome {
  const { verb, phrase, particle, thing, doubt } = order
  const { kind, replies, opens } = world.story.things[thing]
  const acted =
    tryActions(world, order) ?? tryChanges(world, order) ?? (verb === 'take' ? undefined : nudge(world, order))
  if (acted) return acted
  if (kind === 'item' && !isCarried(world, thing) && verb !== 'take' && verb !== 'drop') {
    return say(world, (['look', 'read', 'search'].includes(verb) ? notCloseEnough : notCarried)(world, thing))
  }
  const isHiding = !opens && itemsIn(world, HOLDER.feature, thing).length > 0
  if (isHiding && (phrase === 'move' || SHIFTING.includes(verb))) {
    return doubt ? say(world, doubt, 'none') : search(world, order)
  }
  const reply = tell(world, replies.get(verb)) || replyToUse(world, order)
  if (reply) return say(world, reply)
  if (doubt && (MOVING.includes(verb) || (opens && OPENING.includes(verb)))) return say(world, doubt, 'none')
  const handler = HANDLERS.get(verb)
  if (handler) return handler(world, order)
  const usual = tell(world, world.story.replies.get(verb))
  if (usual) return say(world, usual)
  if (order.other !== undefined) return use(world, order)
  const shrug =
    SHRUGS.get(`${verb} ${particle}`) ??
    SHRUGS.get(verb) ??
    `You see no useful way to ${particle ? `${phrase} ${particle}` : phrase} * just now.`
  return say(
    world,
    shrug.replace('*', () => the(world, thing)),
  )
}
