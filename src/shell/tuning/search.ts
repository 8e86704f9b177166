import type { Field } from '../../engine/config/fields.ts'
import { byTryFirst } from '../../engine/config/fields.ts'

const TRY_FIRST = 'Try first'
/** Shorter words, such as "of", are in nearly every key's help. */
const SHORTEST_TELLING_WORD = 4

/** The panel's folders, in order: the keys to try first and then each group, or else the best matches first. */
export function foldersOf(fields: readonly Field[], search: string): Map<string, Field[]> {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean)
  const ordered = fields.toSorted(byTryFirst)
  const folders = new Map<string, Field[]>()
  for (const field of words.length > 0 ? matching(ordered, words) : ordered) {
    const title = words.length === 0 && field.tryFirst ? TRY_FIRST : field.group
    folders.set(title, [...(folders.get(title) ?? []), field])
  }
  return folders
}

/** Those that have every word. If none has, as for "make the paddle wider", those that have any. */
function matching(fields: readonly Field[], words: string[]): Field[] {
  const scored = fields.map((field) => ({ field, scores: words.map((word) => scoreOf(field, word)) }))
  const complete = scored.filter(({ scores }) => scores.every(Boolean))
  const isTelling = (score: number, word: number): boolean => score > 1 && words[word].length >= SHORTEST_TELLING_WORD
  const total = ({ scores }: { scores: number[] }): number => scores.reduce((sum, score) => sum + score)
  return (complete.length > 0 ? complete : scored.filter(({ scores }) => scores.some(isTelling)))
    .sort((one, other) => total(other) - total(one))
    .map(({ field }) => field)
}

function scoreOf({ key, name, words, group, help }: Field, word: string): number {
  // "Walls" finds "wall", and "faster" finds "fast".
  const stem = word.replace(/(?<=...)(s|er|ing)$/, '')
  return [help, `${words} ${group}`, `${name} ${key}`].findLastIndex((text) => text.toLowerCase().includes(stem)) + 1
}
