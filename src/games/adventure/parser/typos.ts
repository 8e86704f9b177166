import { nearest, type Outcome, quote } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { say } from '../describe.ts'
import { splitWords } from './words.ts'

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
