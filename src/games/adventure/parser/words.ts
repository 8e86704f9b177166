import { DIRECTIONS, type Direction } from '../position.ts'

/** No word of a story is longer, and nothing longer is ever stored or echoed. */
const LONGEST_WORD = 40

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '))

/** Words that add nothing to a command. */
export const NOISE = setOf(
  'the a an my your his its their some this these those of please kindly just now carefully gently quickly slowly closely firmly together one',
)
export const PREPOSITIONS = setOf(
  'on onto upon in into inside with using to at from through under underneath beneath behind over across against about for off out up down around round between after along near by toward towards',
)
export const PRONOUNS = setOf('it them him her that')
export const EVERYTHING = setOf('all everything both')
export const EXCEPT = setOf('except but')

const INITIALS = ['n', 's', 'e', 'w', 'ne', 'nw', 'se', 'sw', 'u', 'd']

export const DIRECTION_WORDS: ReadonlyMap<string, Direction> = new Map([
  ...DIRECTIONS.flatMap((direction, index) =>
    [direction, INITIALS[index], `${direction}ward`, `${direction}wards`].map((word) => [word, direction] as const),
  ),
  ['upstairs', 'up'],
  ['downstairs', 'down'],
])

/** Lower-case words without accents. A full stop becomes "then", and a comma "and". */
export function splitWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’]s\b|['’]/g, '')
    .replace(/[.;!\n]/g, ' then ')
    .replace(/[,&]/g, ' and ')
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) => word.slice(0, LONGEST_WORD))
}

/** The words by which a name or a list of synonyms can be typed. */
export function nounWords(text: string): string[] {
  return splitWords(text).filter(
    (word) => !NOISE.has(word) && !PREPOSITIONS.has(word) && word !== 'and' && word !== 'then',
  )
}

/** Whether the word is in the set, as a singular or as a plural. */
export function hasWord(words: ReadonlySet<string>, word: string): boolean {
  return (
    words.has(word) || words.has(`${word}s`) || (word.length > 3 && word.endsWith('s') && words.has(word.slice(0, -1)))
  )
}
