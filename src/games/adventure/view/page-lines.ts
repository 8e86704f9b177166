import { requestIn } from '../commands.ts'
import type { AdventureHud } from '../paint.ts'
import { withoutNoise } from '../parser/sentence.ts'
import { VERB_PHRASES } from '../parser/verbs.ts'
import { splitWords } from '../parser/words.ts'

/** A line that the page answers itself, because it is about stored games. */
type PageLine = { action: 'save' | 'restore'; name?: string } | { action: 'restart' | 'quit' }

export function readPageLine(line: string, { ownVerbs }: Pick<AdventureHud, 'ownVerbs'>): PageLine | undefined {
  const words = splitWords(line)
  const request = requestIn(words)
  if (request) return request === 'undo' || request === 'redo' ? undefined : { action: request }
  if (VERB_PHRASES.get(withoutNoise(words.filter((word) => word !== 'then')).join(' ')) === 'quit')
    return { action: 'quit' }
  const [, verb, name] = /^(save|restore|load)\s+(?:(?:game\s+)?as\s+)?(\S.*)$/i.exec(line.trim()) ?? []
  // In some stories, "save the cat" is a move.
  if (!verb || ownVerbs.includes(verb.toLowerCase()) || /\bthen\b/i.test(name)) return undefined
  return { action: verb.toLowerCase() === 'save' ? 'save' : 'restore', name: name.replace(/^"(.*)"$/, '$1') }
}
