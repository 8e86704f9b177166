import type { AdventureHud } from '../paint.ts'
import { VERBS } from '../parser/verbs.ts'
import { nounWords } from '../parser/words.ts'
import { DIRECTIONS } from '../position.ts'

/** The likelier words come first. */
const COMMAND_WORDS = [
  ...'look examine take inventory search read open drop use hint help score undo save restore restart redo'.split(' '),
  ...DIRECTIONS,
  ...VERBS,
  ...['move', 'get', 'push'],
]
const SMALL_WORDS = 'the then and all with on in into to at under from it'.split(' ')

/** The word that finishes what is being typed, and the line with it. It only knows what the player can see. */
export function complete(line: string, hud: AdventureHud): { word: string; line: string } | undefined {
  const start = line.lastIndexOf(' ') + 1
  const [before, begun] = [line.slice(0, start), line.slice(start).toLowerCase()]
  // One letter is usually a whole command.
  if (begun.length < 2) return undefined
  const things = [...hud.nouns.map(({ name }) => name), ...hud.inventory].flatMap(nounWords)
  const places = [...DIRECTIONS, ...hud.rooms.flatMap(({ name }) => nounWords(name))]
  const startsCommand = /(^|[.;]|\bthen)$/i.test(before.trimEnd())
  const words = startsCommand ? [...COMMAND_WORDS, ...things] : [...things, ...SMALL_WORDS, ...places]
  const word = words.includes(begun) ? undefined : words.find((known) => known.startsWith(begun))
  return word === undefined ? undefined : { word, line: `${before}${word} ` }
}
