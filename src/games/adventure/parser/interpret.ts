import type { Outcome } from '../../../engine/simulation/game.ts'
import { type AdventureWorld, FATE } from '../components.ts'
import { describeRoom, listThings, say } from '../describe.ts'
import { featuresHere } from '../items.ts'
import { here, playerOf, tell } from '../state.ts'
import { ALONE, obey, WITHOUT_NOUN } from '../verbs/obey.ts'
import { go, goToFeature, goToRoom, peer } from '../verbs/travel.ts'
import { bestMatches, type Meaning, resolveList, unknownWord, wordsInSight } from './nouns.ts'
import { ask, GAP } from './questions.ts'
import { readSentence, type Sentence } from './sentence.ts'
import { VERB_PHRASES } from './verbs.ts'
import { DIRECTION_WORDS, hasWord, nounWords } from './words.ts'

const TRAVELLING = ['go', 'enter', 'back']
const SELF_EVIDENT = ['talk', 'knock', 'swim', 'jump', 'drink', 'listen', 'smell', 'sit']
const SURROUNDINGS = ['room', 'here', 'surroundings', 'area']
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
  const topic = verb === 'talk' && onTopic(world, sentence)
  if (topic) return say(world, topic)
  const obvious = obviousThing(world, sentence)
  if (obvious !== undefined) return obey(world, { verb, phrase, thing: obvious })
  const plain = ALONE.get(verb) ?? (direct.length === 0 ? WITHOUT_NOUN.get(verb) : undefined)
  if (plain) return plain(world)
  if (direct.length === 0) return ask(world, `What do you want to ${phrase}?`, `${phrase} ${GAP}`)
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

/** What the listener, or else anyone here, has to say about any word of the sentence. */
function onTopic(world: AdventureWorld, { direct, indirect }: Sentence): string | undefined {
  const present = featuresHere(world)
  const addressed = indirect.length > 0 ? bestMatches(world, direct) : []
  const listeners = addressed.length > 0 ? addressed : present
  const answers = listeners.flatMap((listener) =>
    [...indirect, ...direct].map((word) => tell(world, world.story.things[listener].replies.get(`about ${word}`))),
  )
  return answers.find(Boolean)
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
    return say(world, unknownWord(words[0], candidates), 'none')
  }
  return goToRoom(world, words) ?? say(world, `I don't know "${words[0]}" as a verb. Type "help" for some.`, 'none')
}

function withNouns(world: AdventureWorld, sentence: Sentence): Outcome {
  const { verb, phrase, preposition = 'with' } = sentence
  const [direct, indirect] = splitObjects(world, sentence)
  const rest = indirect.length > 0 ? [preposition, ...indirect] : []
  const first = resolveList(world, direct, verb)
  if (!('things' in first)) return puzzled(world, first, [phrase], direct, rest)
  // Whatever the player asks about, people say what they have to say, failing a reply on that topic.
  const second = resolveList(world, verb === 'talk' ? [] : indirect, '')
  if (!('things' in second)) return puzzled(world, second, [phrase, ...direct, preposition], indirect, [])
  if (first.things.length === 0) return ask(world, `What do you want to ${phrase}?`, `${phrase} ${GAP}`)

  const isPair = first.things.length === 2 && indirect.length === 0 && (verb === 'use' || verb === 'tie')
  const [things, [other]] = isPair ? [first.things.slice(0, 1), first.things.slice(1)] : [first.things, second.things]
  world.values.mentioned = things
  let outcome: Outcome = 'none'
  for (const thing of things) {
    // Two words for one thing, as in "lift the lid off the box", name it once.
    outcome = weightier(outcome, obey(world, { verb, phrase, thing, other: other === thing ? undefined : other }))
    if (world.components.intent.fate[playerOf(world)] !== FATE.none) break
  }
  return outcome
}

/** Finds the two objects of "give the dog the bone", which has no preposition to part them. */
function splitObjects(world: AdventureWorld, { direct, indirect }: Sentence): [string[], string[]] {
  if (indirect.length > 0 || direct.includes('and') || bestMatches(world, direct).length > 0) return [direct, indirect]
  const isThing = (words: string[]): boolean => 'things' in resolveList(world, words, '')
  const cut = direct.findIndex((_, at) => at > 0 && isThing(direct.slice(0, at)) && isThing(direct.slice(at)))
  return cut === -1 ? [direct, indirect] : [direct.slice(cut), direct.slice(0, cut)]
}

function puzzled(
  world: AdventureWorld,
  meaning: Exclude<Meaning, { things: number[] }>,
  before: string[],
  words: string[],
  after: string[],
): Outcome {
  if ('failure' in meaning) return say(world, meaning.failure, 'none')
  const gapped = ` ${words.join(' ')} `.replace(` ${meaning.words.join(' ')} `, ` ${GAP} `).trim()
  const question = `Which do you mean, ${listThings(world, meaning.choices, 'or')}?`
  return ask(world, question, [...before, gapped, ...after].join(' '), meaning.choices)
}

/** The outcome of several commands is that of the one that did most. */
export function weightier(one: Outcome, other: Outcome): Outcome {
  return one === 'turn' || other === 'none' ? one : other
}
