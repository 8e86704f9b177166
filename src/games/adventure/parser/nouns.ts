import type { AdventureWorld } from '../components.ts'
import { describeLatch, the } from '../describe.ts'
import { inScope, itemsIn, itemsShownBy } from '../items.ts'
import { here, isCarried, isMade, isPerson } from '../state.ts'
import { HOLDER, type Thing } from '../story/story.ts'
import { DIRECTION_WORDS, EVERYTHING, EXCEPT, hasWord, nounWords, PRONOUNS } from './words.ts'

/** Things, and for any that matched only by its `parts`, the words that were typed. */
interface Named {
  things: number[]
  byPart?: Map<number, string[]>
}

/** What some words name: things, a failure to explain, an unknown word, or a choice to put to the player in place of `words`. */
export type Meaning = Named | { failure: string } | { unknown: string } | { choices: number[]; words: string[] }

/** Verbs that part the player from an item, or put it to use. */
const HANDING = ['drop', 'leave', 'put', 'give', 'show', 'throw', 'use']

/** The things in sight that the words fit best. Several are a real tie. */
export function bestMatches(world: AdventureWorld, words: string[]): number[] {
  return oneOfEachName(world, bestFits(world, words, '', inScope(world)))
}

function bestFits(world: AdventureWorld, words: string[], verb: string, candidates: readonly number[]): number[] {
  const { things } = world.story
  const added = new Set(
    world.story.changes
      .filter(
        (change) => words.length > 0 && words.every((word) => hasWord(change.mentions, word)) && isMade(world, change),
      )
      .map(({ on }) => on),
  )
  let best: number[] = []
  let bestFit = 0
  for (const thing of candidates) {
    let fit = fitOf(things[thing], words) || (added.has(thing) ? FIT.part : 0)
    if (fit === 0) continue
    if (suits(world, thing, verb)) fit += FIT.suitsVerb
    if (fit > bestFit) [best, bestFit] = [[], fit]
    if (fit === bestFit) best.push(thing)
  }
  // Nobody wants to be asked about scenery.
  if (bestFit < FIT.word) return best.slice(0, 1)
  if (!['put', 'give'].includes(verb)) return best
  const items = best.filter((thing) => things[thing].kind === 'item')
  const carried = items.filter((item) => isCarried(world, item))
  return [carried, items].find(({ length }) => length > 0) ?? best
}

/** A question could not tell two things of one name apart. */
function oneOfEachName({ story }: AdventureWorld, things: number[]): number[] {
  const names = new Set<string>()
  return things.filter((thing) => !names.has(story.things[thing].name) && names.add(story.things[thing].name))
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

/** Reads a list such as "key and lamp" or "all except the key". `source` is what they are to be taken from. */
export function resolveList(world: AdventureWorld, words: string[], verb: string, source?: number): Meaning {
  if (EVERYTHING.has(words[0])) return resolveAll(world, words.slice(1), verb, source)
  const things = new Set<number>()
  const byPart = new Map<number, string[]>()
  for (const phrase of words.join(' ').split(/\band\b/)) {
    const named = phrase.split(' ').filter(Boolean)
    if (named.length === 0) continue
    const meaning = resolvePhrase(world, named, verb, source)
    if (!('things' in meaning)) return meaning
    for (const thing of meaning.things) things.add(thing)
    for (const [thing, typed] of meaning.byPart ?? []) byPart.set(thing, typed)
  }
  return { things: [...things], byPart }
}

function resolveAll(world: AdventureWorld, words: string[], verb: string, source?: number): Meaning {
  const split = words.findIndex((word) => EXCEPT.has(word))
  const kind = (split === -1 ? words : words.slice(0, split)).filter((word) => !PRONOUNS.has(word))
  const exceptions = resolveList(world, split === -1 ? [] : words.slice(split + 1), verb)
  if (!('things' in exceptions)) return exceptions
  const { things } = world.story
  const spared = new Set(exceptions.things)
  const all = (source === undefined ? inScope(world) : itemsAt(world, source)).filter((thing) => {
    if (spared.has(thing) || (kind.length > 0 && fitOf(things[thing], kind) <= FIT.part)) return false
    if (verb === 'take') return suits(world, thing, verb)
    return isCarried(world, thing) || (verb === 'look' && things[thing].kind === 'feature')
  })
  if (all.length > 0) return { things: all }
  if (source !== undefined) return nothingIn(world, source)
  return { failure: verb === 'drop' ? 'You have nothing to drop.' : `There is nothing here to ${verb || 'use'}.` }
}

/** What can be taken from a container, what was found in another feature, or what lies on scenery such as a floor. */
function itemsAt(world: AdventureWorld, source: number): readonly number[] {
  const { things } = world.story
  if (things[source].opens === 'container') return itemsShownBy(world, source)
  const loose = itemsIn(world, HOLDER.room, here(world))
  if (things[source].kind === 'scenery') return loose
  return loose.filter((item) => things[item].start?.holder === HOLDER.feature && things[item].start.index === source)
}

function nothingIn(world: AdventureWorld, source: number): Meaning {
  const isContainer = world.story.things[source].opens === 'container'
  return { failure: isContainer ? describeLatch(world, source) : `You see nothing to take from ${the(world, source)}.` }
}

function resolvePhrase(world: AdventureWorld, words: string[], verb: string, source?: number): Meaning {
  if (words.length === 1 && PRONOUNS.has(words[0])) return resolvePronoun(world, words[0], verb)
  const { things } = world.story
  const named = words.filter((word) => !PRONOUNS.has(word))
  const within = source === undefined ? [] : bestFits(world, named, verb, itemsAt(world, source))
  const isWithin = within.some((thing) => fitOf(things[thing], named) > FIT.part)
  const fits = isWithin ? within : bestFits(world, named, verb, inScope(world))
  // One thing of that name is the one meant, wherever it lies.
  if (source !== undefined && !isWithin && fits.length > 1) return nothingIn(world, source)
  const several = fits.filter((thing) => things[thing].kind === 'item' && isPluralOf(things[thing], named))
  if (several.length > 0 && !fits.some((thing) => things[thing].words.has(named[named.length - 1]))) {
    return { things: several }
  }
  const matches = oneOfEachName(world, fits)
  if (matches.length > 1) return { choices: matches, words }
  if (matches.length === 1) {
    const isByPart = fitOf(things[matches[0]], named) <= FIT.part
    return { things: matches, byPart: isByPart ? new Map([[matches[0], named]]) : undefined }
  }
  const unknown = named.find((word) => !hasWord(world.lexicon.nouns, word) && !DIRECTION_WORDS.has(word))
  if (unknown !== undefined) return { unknown }
  return { failure: notHere(words.join(' ')) }
}

function isPluralOf({ words }: Thing, typed: string[]): boolean {
  const last = typed[typed.length - 1]
  return last.endsWith('s') && words.has(last.slice(0, -1))
}

function notHere(name: string): string {
  return `You can't see any ${name}: that is not here.`
}

/**
 * Why words that matched only a thing's `parts` are not enough to act on it, if they are not. "Open the lid" means
 * the box, but "drop the pencil" does not mean the eraser. `verb` is given for a direct object.
 */
export function doubtAbout(world: AdventureWorld, thing: number, words?: string[], verb = ''): string | undefined {
  if (!words) return undefined
  const { things, firstItem } = world.story
  const { kind, parts, mentions = new Set() } = things[thing]
  // A word that is not even among its parts was added by a change.
  const isMention = words.every((word) => hasWord(mentions, word) || !hasWord(parts, word))
  if (kind === 'scenery' && !isMention) return undefined
  const namesakes = [...things.keys()].slice(firstItem).filter((item) => fitOf(things[item], words) > FIT.part)
  if (namesakes.some((item) => isMadeInto(world, item, thing))) return undefined
  const isDoubtful =
    verb === 'take' || isMention || (kind === 'item' && (namesakes.length > 0 || HANDING.includes(verb)))
  if (!isDoubtful) return undefined
  return namesakes.length > 0 ? notHere(words.join(' ')) : `If you mean ${the(world, thing)}, say so.`
}

/** A hook that has been made into a grapple is still "the hook". */
function isMadeInto({ story, lexicon }: AdventureWorld, item: number, product: number): boolean {
  return (lexicon.actionsOf.get(item) ?? []).some((index) => {
    const has = (wanted: string, thing: number): boolean =>
      story.actions[index].effects.some(({ change, target }) => change === wanted && target === thing)
    return has('remove', item) && (has('give', product) || has('reveal', product))
  })
}

function resolvePronoun(world: AdventureWorld, pronoun: string, verb: string): Meaning {
  const scope = inScope(world)
  const { mentioned } = world.values
  const inSight = new Set(scope)
  const things = mentioned.filter((thing) => inSight.has(thing))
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
  return { failure: notHere(world.story.things[mentioned[0]].name) }
}

/** Suggestions come from these alone, so that a typo gives nothing away. */
export function wordsInSight(world: AdventureWorld): string[] {
  const things = inScope(world).map((thing) => world.story.things[thing])
  return [...things.flatMap(({ words }) => [...words]), ...things.flatMap(({ parts }) => [...parts])]
}
