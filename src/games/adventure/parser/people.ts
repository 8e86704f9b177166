import type { Outcome } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { capitalize, say, the } from '../describe.ts'
import { isPerson, tell } from '../state.ts'
import { bestMatches } from './nouns.ts'
import { readSentence, withoutNoise } from './sentence.ts'
import { VERB_PHRASES } from './verbs.ts'

/** Words said to someone. */
interface Address {
  person: number
  words: string[]
}

/** Reads "Father, come here". With "it" in the rest, the name was only a thing to look at first. */
export function readAddress(world: AdventureWorld, command: string[]): Address | undefined {
  const comma = command.indexOf('and')
  if (comma < 1 || world.values.question) return undefined
  const [person] = bestMatches(world, withoutNoise(command.slice(0, comma)))
  const words = withoutNoise(command.slice(comma + 1))
  if (person === undefined || words.length === 0 || words.includes('it')) return undefined
  const isNamed = command.slice(0, comma).some((word) => world.story.things[person].words.has(word))
  return isNamed && isPerson(world, person) && world.story.things[person].kind === 'feature'
    ? { person, words }
    : undefined
}

/** People answer what is said to them, and take no orders. */
export function address(world: AdventureWorld, { person, words }: Address): Outcome {
  const { replies } = world.story.things[person]
  const name = capitalize(the(world, person))
  const { verb = 'talk' } = readSentence(world.lexicon.verbs, words) ?? {}
  world.values.mentioned = [person]
  const topic = onTopic(world, [person], words)
  if (topic) return say(world, topic)
  if (verb === 'take') return say(world, `${name} takes nothing that you have not handed over. Try giving it.`)
  // "I love you" starts with the short form of "inventory".
  const isOrder = VERB_PHRASES.has(verb) && !['talk', 'look', 'inventory'].includes(verb)
  const reply = isOrder ? '' : tell(world, (!VERB_PHRASES.has(verb) && replies.get(verb)) || replies.get('talk'))
  return say(world, reply || `${name} has other ideas.`)
}

/** What the first of the listeners has to say about any of the words. */
export function onTopic(world: AdventureWorld, listeners: number[], words: string[]): string | undefined {
  return listeners
    .flatMap((listener) => words.map((word) => tell(world, world.story.things[listener].replies.get(`about ${word}`))))
    .find(Boolean)
}
