// Lines that complete or correct the one before: answers to the parser's questions, and mended typos.
import { nearest, type Outcome, quote } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { say } from '../describe.ts'
import { bestMatches } from './nouns.ts'
import { matchVerb } from './sentence.ts'
import { DIRECTION_WORDS, EVERYTHING, nounWords, splitWords } from './words.ts'

/** Marks where the answer goes. No typed word can be this. */
export const GAP = '_'

const ORDINALS = [
  ['first', '1', 'former'],
  ['second', '2', 'latter'],
  ['third', '3'],
  ['fourth', '4'],
]

export function ask(world: AdventureWorld, question: string, command: string, choices: number[] = []): Outcome {
  world.values.question = command
  world.values.choices = choices
  return say(world, question)
}

/** The command that the words complete, if they answer the parser's question. Otherwise the words themselves. */
export function withAnswer(world: AdventureWorld, words: string[]): string[] {
  const { question, choices } = world.values
  if (!question) return words
  const nameOf = (thing: number): string[] => nounWords(world.story.things[thing].name)
  const fill = (answer: string[]): string[] => question.split(' ').flatMap((word) => (word === GAP ? answer : word))
  const counted = choices[ORDINALS.findIndex((names) => names.includes(words.join(' ')))]
  if (counted !== undefined) return fill(nameOf(counted))
  if (choices.length > 0 && EVERYTHING.has(words[0])) return fill(choices.flatMap((thing) => [...nameOf(thing), 'and']))
  const fitting = choices.filter((thing) => words.every((word) => world.story.things[thing].words.has(word)))
  if (fitting.length === 1) return fill(nameOf(fitting[0]))
  const isCommand = matchVerb(world.lexicon.verbs, words) || DIRECTION_WORDS.has(words[0])
  // "Oil can" starts with a verb, and may still be a thing.
  const isName = bestMatches(world, words).some((thing) => world.story.things[thing].words.has(words[0]))
  return isCommand && !isName ? words : fill(words)
}

/** Names a word that is not known, and suggests the likeliest of the candidates. */
export function reportUnknown(world: AdventureWorld, word: string, candidates: string[]): Outcome {
  const letters = (text: string): string => [...text].sort().join('')
  // Two swapped letters are the commonest slip, and count as two edits.
  const guess =
    candidates.find((candidate) => candidate.length === word.length && letters(candidate) === letters(word)) ??
    nearest(word, candidates, word.length < 3 ? 0 : word.length < 6 ? 1 : 2)
  const suggestion = guess === undefined || guess === word ? '' : guess
  Object.assign(world.values, { typo: word, suggestion })
  return say(world, `I don't know the word ${quote(word)}.${suggestion && ` Did you mean "${suggestion}"?`}`, 'none')
}

export function forgetTypo({ values }: AdventureWorld): void {
  values.typo = values.suggestion = values.mistyped = ''
}

/** Turns "oops WORD", or "yes" to a suggestion, into the line that was meant. The log holds that line. */
export function withCorrection({ values, lexicon }: AdventureWorld, line: string): string {
  const { typo, suggestion, mistyped } = values
  if (!mistyped) return line
  const [first, ...rest] = splitWords(line).filter((word) => word !== 'and' && word !== 'then')
  if (lexicon.verbs.has(first)) return line
  const isAgreed = /^(yes|y|yeah|yep)$/.test(first) && rest.every((word) => word === 'please')
  const correction = isAgreed ? suggestion : /^(oops|o)$/.test(first) ? rest.join(' ') : ''
  return correction ? ` ${mistyped} `.replace(` ${typo} `, ` ${correction} `).trim() : line
}
