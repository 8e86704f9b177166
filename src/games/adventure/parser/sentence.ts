import { DIRECTION_WORDS, NOISE, PREPOSITIONS } from './words.ts'

/** One command, split into its verb and the words on either side of a preposition. */
export interface Sentence {
  verb: string
  /** The verb as it was typed. */
  phrase: string
  /** The "off" of "turn off the lamp" or "turn the lamp off". */
  particle?: string
  direct: string[]
  preposition?: string
  indirect: string[]
}

const LONGEST_PHRASE = 4
/** Turns of phrase, and their plain forms. */
const IDIOMS: [RegExp, string][] = [
  [/^((i (want|would like|wish|need) to|id like to|can i|can you|could i|i will|ill|lets|try to) )+/, ''],
  [/\b(north|south) (east|west)\b/, '$1$2'],
  [/(?<!^(start|begin|play)) again$/, ''],
  [/^say .* to /, 'talk to '],
  [/^let (.+) (?:use|have|see) (.+)$/, 'give $2 to $1'],
  [/^who am i$/, 'look me'],
  [/^((what|who|where) (is|are)|tell me about|find|(take|have) look)\b/, 'look'],
  [/^(\S+) is .+$/, 'look $1'],
  [/^(take|have) (bite|nibble|taste)(?= )/, 'eat'],
  [/^(take|have) (sip|drink|swig)(?= )|^have cup\b/, 'drink'],
  [/^give (.+?) (?:good |hard |sharp )?(tug|pull|yank|push|shove|kick|shake|rub|turn|twist|hug|kiss|pat)$/, '$2 $1'],
  [/^(\S+ .+?) (?:right |over )?(?:here|there)$/, '$1'],
]
/** Most lines have none, and one test tells. */
const ANY_IDIOM = new RegExp(IDIOMS.map(([idiom]) => idiom.source).join('|'))

/** The longest verb phrase that the words start with, and the words left over. */
export function matchVerb(verbs: ReadonlyMap<string, string>, words: string[]): [string, string[]] | undefined {
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length--) {
    const phrase = words.slice(0, length).join(' ')
    if (!verbs.has(phrase)) continue
    // "Pick the key up" is "pick up the key".
    const parted = `${phrase} ${words.at(-1)}`
    const isParted = words.length > length + 1 && PREPOSITIONS.has(words[words.length - 1]) && verbs.has(parted)
    return isParted ? [parted, words.slice(length, -1)] : [phrase, words.slice(length)]
  }
  return undefined
}

/** Drops politeness, articles and adverbs. */
export function withoutNoise(words: string[]): string[] {
  const kept = words.filter((word) => !NOISE.has(word))
  const line = kept.join(' ')
  if (!ANY_IDIOM.test(line)) return kept
  return IDIOMS.reduce((text, [idiom, plain]) => text.replace(idiom, plain), line)
    .split(' ')
    .filter(Boolean)
}

/** "Use the key to open the door" is "open the door with the key". */
function withPurposeFirst(verbs: ReadonlyMap<string, string>, words: string[]): string[] {
  const to = words.indexOf('to')
  const purpose = words.slice(to + 1)
  if (words[0] !== 'use' || to < 2 || !matchVerb(verbs, purpose)?.[1].length) return words
  return [...purpose, 'with', ...words.slice(1, to)]
}

export function readSentence(verbs: ReadonlyMap<string, string>, typed: string[]): Sentence | undefined {
  // "I open the box", but "i" alone is the inventory.
  const isNarrated = typed[0] === 'i' && matchVerb(verbs, typed)?.[0] === 'i' && matchVerb(verbs, typed.slice(1))
  const words = withPurposeFirst(verbs, isNarrated ? typed.slice(1) : typed)
  const match = matchVerb(verbs, words)
  if (!match)
    return DIRECTION_WORDS.has(words[0]) ? { verb: 'go', phrase: 'go', direct: words, indirect: [] } : undefined
  const [phrase, rest] = match
  const verb = verbs.get(phrase) as string
  // "Up" and "down" are prepositions too, as in "look up the chimney".
  const way = rest.filter((word) => DIRECTION_WORDS.has(word) || !PREPOSITIONS.has(word))
  const isHeading = verb === 'go' || (way.length === 1 && (verb === 'look' || verb === 'climb'))
  if (isHeading && DIRECTION_WORDS.has(way[0])) return { verb, phrase, direct: way, indirect: [] }
  const start = rest.findIndex((word) => !PREPOSITIONS.has(word))
  const objects = start === -1 ? [] : rest.slice(start)
  const split = objects.findIndex((word) => PREPOSITIONS.has(word))
  const particle = [rest[0], rest[rest.length - 1]].find((word) => PREPOSITIONS.has(word))
  if (split === -1) return { verb, phrase, particle, direct: objects, indirect: [] }
  const indirect = objects.slice(split).filter((word) => !PREPOSITIONS.has(word))
  return { verb, phrase, particle, direct: objects.slice(0, split), preposition: objects[split], indirect }
}
