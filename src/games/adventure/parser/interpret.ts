import type { Outcome } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { describeRoom, listThings, say } from '../describe.ts'
import { featuresHere } from '../items.ts'
import { here } from '../state.ts'
import type { Order } from '../verbs/handling.ts'
import { ALONE, obey, obeyAll, WITHOUT_NOUN } from '../verbs/obey.ts'
import { go, goToFeature, goToRoom, peer } from '../verbs/travel.ts'
import { ask, GAP, reportUnknown } from './follow-ups.ts'
import { bestMatches, doubtAbout, type Meaning, resolveList, wordsInSight } from './nouns.ts'
import { onTopic } from './people.ts'
import { readSentence, type Sentence } from './sentence.ts'
import { remarkOn } from './stock-answers.ts'
import { VERB_PHRASES } from './verbs.ts'
import { DIRECTION_WORDS, EVERYTHING, EXCEPT, hasWord, nounWords } from './words.ts'

const TRAVELLING = ['go', 'enter', 'back']
const SELF_EVIDENT = ['talk', 'knock', 'swim', 'jump', 'drink', 'listen', 'smell', 'sit']
const SOURCE_PREPOSITIONS = ['from', 'out', 'off', 'in', 'inside', 'on', 'under', 'underneath', 'beneath', 'behind']
const SURROUNDINGS = ['room', 'here', 'surroundings', 'area']
const USUAL_PARTICLES = new Map(
  ['knock on', 'bang on', 'rap on', 'dig in', 'rummage in', 'fish in', 'reach into', 'let go of'].map((full) => [
    full.replace(/ \w+$/, ''),
    full,
  ]),
)
const COMMAND_WORDS = [...VERB_PHRASES.keys(), ...DIRECTION_WORDS.values(), 'undo', 'save', 'restore', 'restart']

/** Carries out one command. */
export function interpret(world: AdventureWorld, words: string[]): Outcome {
  const sentence = readSentence(world.lexicon.verbs, words)
  if (!sentence) return withoutVerb(world, words)
  const { verb, phrase, direct } = sentence
  const direction = DIRECTION_WORDS.get(direct[0])
  if (direction && ['go', 'climb', 'back'].includes(verb)) {
    // "Down the road" is wherever the road goes.
    const [path] = bestMatches(world, direct.slice(1))
    const leads = world.story.things[path]?.leads
    return (direct.length > 1 && !leads && goToRoom(world, direct.slice(1))) || go(world, leads ?? direction)
  }
  if (direction && verb === 'look' && direct.length === 1 && bestMatches(world, direct).length === 0) {
    return peer(world, direction)
  }
  const travelled =
    TRAVELLING.includes(verb) && direct.length > 0 && isPlace(world, sentence) && goToRoom(world, direct)
  if (travelled) return travelled
  const sought = isElsewhere(world, sentence) && goToFeature(world, direct)
  if (sought) return sought
  const topic = verb === 'talk' && onTopic(world, listeners(world, sentence), [...sentence.indirect, ...direct])
  if (topic) return say(world, topic)
  const obvious = obviousThing(world, sentence)
  if (obvious !== undefined) return obey(world, { verb, phrase, thing: obvious })
  const plain = ALONE.get(verb)
  if (plain) return plain(world)
  if (direct.length === 0) return withoutObject(world, sentence, words)
  if (isThisRoom(world, direct)) return aboutThisRoom(world, verb)
  return withNouns(world, sentence)
}

/** "Knock" needs no noun where only one thing answers to it, and "say hello" needs no listener. */
function obviousThing(world: AdventureWorld, { verb, direct }: Sentence): number | undefined {
  if (direct.length > 0 && (verb !== 'talk' || bestMatches(world, direct).length > 0)) return undefined
  const answering = featuresHere(world).filter((feature) => world.story.things[feature].replies.has(verb))
  const isStorysOwn = !VERB_PHRASES.has(verb)
  return answering.length === 1 && (isStorysOwn || SELF_EVIDENT.includes(verb)) ? answering[0] : undefined
}

/** The person spoken to, or else anyone here. */
function listeners(world: AdventureWorld, { direct, indirect }: Sentence): number[] {
  const addressed = indirect.length > 0 ? bestMatches(world, direct) : []
  return addressed.length > 0 ? addressed : featuresHere(world)
}

/** A word that takes no object gets an answer, and only a verb that is known to take one is put into a question. */
function withoutObject(world: AdventureWorld, { verb, phrase, particle }: Sentence, words: string[]): Outcome {
  const isKnown = VERB_PHRASES.has(verb)
  const isActedOn = world.lexicon.actionVerbs.has(verb)
  const remark = (isKnown || !isActedOn) && remarkOn(world, words)
  if (remark) return say(world, remark)
  const plain = WITHOUT_NOUN.get(verb)
  if (plain) return plain(world)
  const typed = particle ? `${phrase} ${particle}` : phrase
  const question = `What do you want to ${USUAL_PARTICLES.get(typed) ?? typed}?`
  return ask(
    world,
    isKnown || isActedOn ? question : 'Nothing responds. If you mean a thing, name it.',
    `${typed} ${GAP}`,
  )
}

/** "Enter the tunnel" means a thing here, if that leads anywhere, and otherwise a room. */
function isPlace(world: AdventureWorld, { direct, phrase }: Sentence): boolean {
  const [thing] = bestMatches(world, direct)
  if (thing === undefined) return true
  const { kind, leads } = world.story.things[thing]
  return !leads && (kind === 'scenery' || phrase !== 'move')
}

/** "Go to the well" when there is none here. "Move the well" is no journey. */
function isElsewhere(world: AdventureWorld, { verb, phrase, direct }: Sentence): boolean {
  if (verb !== 'go' || phrase === 'move' || direct.length === 0) return false
  return bestMatches(world, direct).every((thing) => world.story.things[thing].kind === 'item')
}

function isThisRoom(world: AdventureWorld, words: string[]): boolean {
  const names = [...SURROUNDINGS, ...nounWords(world.story.rooms[here(world)].name)]
  return words.every((word) => names.includes(word)) && bestMatches(world, words).length === 0
}

function aboutThisRoom(world: AdventureWorld, verb: string): Outcome {
  if (verb === 'look' || verb === 'search') return say(world, describeRoom(world))
  if (verb === 'leave') return interpret(world, [verb])
  return say(world, TRAVELLING.includes(verb) ? 'You are already here.' : 'Try that on something in it.', 'none')
}

/** A name alone is a wish to look at the thing, or to go to the room. */
function withoutVerb(world: AdventureWorld, words: string[]): Outcome {
  if (bestMatches(world, words).length > 0) return interpret(world, ['look', ...words])
  if (!hasWord(world.lexicon.nouns, words[0])) {
    // With more words after it, it was meant for a verb.
    const candidates = words.length > 1 ? COMMAND_WORDS : [...COMMAND_WORDS, ...wordsInSight(world)]
    return reportUnknown(world, words[0], candidates)
  }
  return goToRoom(world, words) ?? say(world, `I don't know "${words[0]}" as a verb. Type "help" for some.`, 'none')
}

function withNouns(world: AdventureWorld, sentence: Sentence): Outcome {
  const { verb, phrase, particle, preposition = 'with' } = sentence
  const [direct, indirect] = splitObjects(world, sentence)
  const rest = indirect.length > 0 ? [preposition, ...indirect] : []
  // Whatever the player asks about, people say what they have to say, failing a reply on that topic.
  const second = resolveList(world, verb === 'talk' ? [] : indirect, '')
  const isFrom = verb === 'take' && SOURCE_PREPOSITIONS.includes(preposition)
  const first = resolveList(world, direct, verb, isFrom && 'things' in second ? second.things[0] : undefined)
  if (!('things' in first)) return puzzled(world, first, [phrase], direct, rest)
  if (!('things' in second)) return puzzled(world, second, [phrase, ...direct, preposition], indirect, [])
  if (first.things.length === 0) return ask(world, `What do you want to ${phrase}?`, `${phrase} ${GAP}`)

  const isPair = first.things.length === 2 && indirect.length === 0 && (verb === 'use' || verb === 'tie')
  const [things, [other]] = isPair ? [first.things.slice(0, 1), first.things.slice(1)] : [first.things, second.things]
  const otherWords = second.byPart?.get(other) ?? first.byPart?.get(other)
  const otherDoubt = doubtAbout(world, other, otherWords)
  const orders = things.map((thing): Order => {
    const doubt = doubtAbout(world, thing, first.byPart?.get(thing), verb)
    if (other !== thing) return { verb, phrase, particle, thing, other, doubt: doubt ?? otherDoubt }
    // Two words for one thing, as in "lift the lid off the box", name it once. But no part of it is a tool to pick up.
    const toolDoubt = preposition === 'with' ? doubtAbout(world, thing, otherWords, 'take') : undefined
    return { verb, phrase, particle, thing, doubt: otherWords ? (toolDoubt ?? doubt) : undefined }
  })
  return obeyAll(world, orders)
}

/** Finds the two objects of "give the dog the bone", which has no preposition to part them. */
function splitObjects(world: AdventureWorld, { verb, direct, indirect }: Sentence): [string[], string[]] {
  // Whatever lies to the north or is called "back", "push the box north" and "put it back" have one object.
  const last = direct[direct.length - 1]
  const endsInParticle =
    verb === 'put' ? last === 'back' : ['press', 'pull'].includes(verb) && DIRECTION_WORDS.has(last)
  if (endsInParticle) return [direct, indirect]
  const isList = EVERYTHING.has(direct[0]) || direct.some((word) => word === 'and' || EXCEPT.has(word))
  if (indirect.length > 0 || isList || bestMatches(world, direct).length > 0) return [direct, indirect]
  const isThing = (words: string[]): boolean => 'things' in resolveList(world, words, '')
  const cut = direct.findIndex((_, at) => at > 0 && isThing(direct.slice(0, at)) && isThing(direct.slice(at)))
  // Nothing is taken or dropped to an item, so "take iron key" is no wish for the brass key that lies by the iron.
  const isMisnamed =
    ['take', 'drop'].includes(verb) &&
    bestMatches(world, direct.slice(0, cut)).some((thing) => thing >= world.story.firstItem)
  return cut === -1 || isMisnamed ? [direct, indirect] : [direct.slice(cut), direct.slice(0, cut)]
}

function puzzled(
  world: AdventureWorld,
  meaning: Exclude<Meaning, { things: number[] }>,
  before: string[],
  words: string[],
  after: string[],
): Outcome {
  if ('failure' in meaning) return say(world, meaning.failure, 'none')
  if ('unknown' in meaning) {
    return reportUnknown(world, meaning.unknown, [...wordsInSight(world), ...DIRECTION_WORDS.values()])
  }
  const gapped = ` ${words.join(' ')} `.replace(` ${meaning.words.join(' ')} `, ` ${GAP} `).trim()
  const question = `Which do you mean, ${listThings(world, meaning.choices, 'or')}?`
  return ask(world, question, [...before, gapped, ...after].join(' '), meaning.choices)
}
