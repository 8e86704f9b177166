import type { AdventureWorld } from '../components.ts'
import { inScope } from '../items.ts'
import { isCarried, isPerson } from '../state.ts'
import type { Thing } from '../story/story.ts'
import { DIRECTION_WORDS, EVERYTHING, EXCEPT, hasWord, nounWords, PRONOUNS } from './words.ts'

/** What some words name: things, a failure to explain, an unknown word, or a choice to put to the player in place of `words`. */
export type Meaning =
  { things: number[] } | { failure: string } | { unknown: string } | { choices: number[]; words: string[] }

/** The things in sight that the words fit best. Several are a real tie. */
export function bestMatches(world: AdventureWorld, words: string[], verb = ''): number[] {
  const { things } = world.story
  let best: number[] = []
  let bestFit = 0
  for (const thing of inScope(world)) {
    let fit = fitOf(things[thing], words)
    if (fit === 0) continue
    if (suits(world, thing, verb)) fit += FIT.suitsVerb
    if (fit > bestFit) [best, bestFit] = [[], fit]
    if (fit === bestFit) best.push(thing)
  }
  // Nobody wants to be asked about scenery, or to choose between two things of one name.
  if (bestFit < FIT.word) return best.slice(0, 1)
  return best.filter((thing, at) => best.findIndex((other) => things[other].name === things[thing].name) === at)
}

const FIT = { part: 1, sceneryName: 2, word: 4, wholeName: 5, suitsVerb: 1.5 }

function fitOf({ kind, name, words: own, parts }: Thing, words: string[]): number {
  if (words.length === 0 || !words.every((word) => hasWord(own, word) || hasWord(parts, word))) return 0
  if (!words.some((word) => hasWord(own, word))) return FIT.part
  if (kind === 'scenery') return FIT.sceneryName
  const named = nounWords(name)
  return named.every((word) => words.includes(word)) ? FIT.wholeName : FIT.word
}

function suits(world: AdventureWorld, thing: number, verb: string): boolean {
  if (verb === 'take') return world.story.things[thing].kind === 'item' && !isCarried(world, thing)
  return verb === 'drop' && isCarried(world, thing)
}

/** Reads a list such as "key and lamp" or "all except the key". */
export function resolveList(world: AdventureWorld, words: string[], verb: string): Meaning {
  if (EVERYTHING.has(words[0])) return resolveAll(world, words.slice(1), verb)
  const things = new Set<number>()
  for (const phrase of words.join(' ').split(/\band\b/)) {
    const named = phrase.split(' ').filter(Boolean)
    if (named.length === 0) continue
    const meaning = resolvePhrase(world, named, verb)
    if (!('things' in meaning)) return meaning
    for (const thing of meaning.things) things.add(thing)
  }
  return { things: [...things] }
}

function resolveAll(world: AdventureWorld, words: string[], verb: string): Meaning {
  const split = words.findIndex((word) => EXCEPT.has(word))
  const kind = (split === -1 ? words : words.slice(0, split)).filter((word) => !PRONOUNS.has(word))
  const spared = resolveList(world, split === -1 ? [] : words.slice(split + 1), verb)
  if (!('things' in spared)) return spared
  const { things } = world.story
  const all = inScope(world).filter((thing) => {
    if (spared.things.includes(thing) || (kind.length > 0 && fitOf(things[thing], kind) === 0)) return false
    if (verb === 'take') return suits(world, thing, verb)
    return isCarried(world, thing) || (verb === 'look' && things[thing].kind === 'feature')
  })
  return all.length > 0
    ? { things: all }
    : { failure: verb === 'drop' ? 'You have nothing to drop.' : `There is nothing here to ${verb || 'use'}.` }
}

function resolvePhrase(world: AdventureWorld, words: string[], verb: string): Meaning {
  if (words.length === 1 && PRONOUNS.has(words[0])) return resolvePronoun(world, words[0], verb)
  const named = words.filter((word) => !PRONOUNS.has(word))
  const matches = bestMatches(world, named, verb)
  if (matches.length === 1) return { things: matches }
  if (matches.length > 1) return { choices: matches, words }
  const unknown = named.find((word) => !hasWord(world.lexicon.nouns, word) && !DIRECTION_WORDS.has(word))
  if (unknown !== undefined) return { unknown }
  return { failure: `You can't see any ${words.join(' ')}: that is not here.` }
}

function resolvePronoun(world: AdventureWorld, pronoun: string, verb: string): Meaning {
  const scope = inScope(world)
  const { mentioned } = world.values
  const things = mentioned.filter((thing) => scope.includes(thing))
  if (pronoun === 'him' || pronoun === 'her') {
    const features = scope.filter((thing) => world.story.things[thing].kind !== 'item')
    const talkers = features.filter((thing) => world.story.things[thing].replies.has('talk'))
    const person =
      talkers.find((thing) => things.includes(thing)) ??
      talkers[0] ??
      features.find((thing) => things.includes(thing)) ??
      (verb === 'talk' ? scope : features).find((thing) => isPerson(world, thing))
    return person === undefined ? { failure: `I am not sure who "${pronoun}" is.` } : { things: [person] }
  }
  if (things.length > 0 && pronoun === 'them') return { things }
  // After "take all", "it" is one thing.
  const last = things.findLast((thing) => suits(world, thing, verb)) ?? things.at(-1)
  if (last !== undefined) return { things: [last] }
  if (mentioned.length === 0) return { failure: `I am not sure what "${pronoun}" means yet. Name the thing.` }
  return { failure: `You can't see any ${world.story.things[mentioned[0]].name}: that is not here.` }
}

/** Suggestions come from these alone, so that a typo gives nothing away. */
export function wordsInSight(world: AdventureWorld): string[] {
  const things = inScope(world).map((thing) => world.story.things[thing])
  return [...things.flatMap(({ words }) => [...words]), ...things.flatMap(({ parts }) => [...parts])]
}
