import { VERB_PHRASES } from './parser/verbs.ts'
import { nounWords } from './parser/words.ts'
import { cellOf } from './position.ts'
import type { Story } from './story/story.ts'

/** Tables over a story, made once, so that no command has to scan it. */
export interface Lexicon {
  verbs: ReadonlyMap<string, string>
  /** The verbs of the story's actions and changes, all of which take an object. */
  actionVerbs: ReadonlySet<string>
  /** Every word that names a thing or a room anywhere. */
  nouns: ReadonlySet<string>
  /** The actions that each thing takes part in. */
  actionsOf: ReadonlyMap<number, number[]>
  roomAt: ReadonlyMap<number, number>
  puzzles: number
}

export function buildLexicon({ things, rooms, actions, changes, replies: usual }: Story): Lexicon {
  const verbs = new Map(VERB_PHRASES)
  for (const verb of usual.keys()) verbs.set(verb, verb)
  const nouns = new Set([...new Set(rooms.map(({ name }) => name))].flatMap(nounWords))
  for (const { words, parts, replies } of new Set(things)) {
    for (const word of [...words, ...parts]) nouns.add(word)
    for (const verb of replies.keys()) verbs.set(verb, verb)
  }
  const actionsOf = new Map<number, number[]>()
  for (const [index, action] of actions.entries()) {
    for (const verb of action.verbs) verbs.set(verb, verb)
    for (const thing of [action.on, action.tool ?? []].flat()) {
      if (!actionsOf.get(thing)?.push(index)) actionsOf.set(thing, [index])
    }
  }
  for (const verb of changes.flatMap((change) => change.verbs)) verbs.set(verb, verb)
  const roomAt = new Map(rooms.map((room, index) => [cellOf(room), index]))
  const actionVerbs = new Set([...actions, ...changes].flatMap((deed) => deed.verbs))
  return { verbs, actionVerbs, nouns, actionsOf, roomAt, puzzles: actions.filter(({ isPuzzle }) => isPuzzle).length }
}
