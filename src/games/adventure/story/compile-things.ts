import { verbsNamed } from '../parser/verbs.ts'
import { NOISE, nounWords, splitWords } from '../parser/words.ts'
import { DIRECTIONS } from '../position.ts'
import type { Linker } from './linker.ts'
import type { Path } from './read-yaml.ts'
import type { ActionEntry, FeatureEntry, ProseEntry } from './schema.ts'
import { type Action, HOLDER, LATCH, type Thing, type Whereabouts } from './story.ts'

export function compileThing(link: Linker, kind: Thing['kind'], entry: FeatureEntry, path: Path): Thing {
  if (entry.door && entry.container) link.fail('A feature is a door or a container, not both.', [...path, 'door'])
  const name = entry.name ?? (entry.id.replace(/[-_]+/g, ' ').trim() || 'thing')
  return {
    kind,
    name,
    words: new Set(nounWords(`${name} ${entry.words ?? ''}`)),
    parts: new Set(nounWords(`${entry.parts ?? ''} ${entry.mentions ?? ''}`)),
    mentions: new Set(nounWords(entry.mentions ?? '')),
    description: link.prose(entry.description, [...path, 'description']),
    replies: compileReplies(link, entry.replies, [...path, 'replies']),
    opens: entry.door ? 'door' : entry.container && 'container',
    latch: LATCH[entry.door ?? entry.container ?? 'open'],
    leads: entry.leads,
    when: link.conditions(entry.if, [...path, 'if']),
  }
}

export function compileReplies(link: Linker, entries: FeatureEntry['replies'], path: Path): Thing['replies'] {
  return new Map(
    Object.entries(entries ?? {}).flatMap(([verbs, reply]) =>
      verbsNamed(verbs).map((verb) => [verb, link.prose(reply, [...path, verbs])] as const),
    ),
  )
}

export function compileScenery(link: Linker, entries: Record<string, ProseEntry> | undefined, path: Path): Thing[] {
  return Object.entries(entries ?? {}).map(([names, description]) => ({
    kind: 'scenery',
    name: names.split(',')[0].trim(),
    words: new Set(nounWords(names.split(',')[0])),
    parts: new Set(nounWords(names)),
    description: link.prose(description, [...path, names]),
    replies: new Map(),
    leads: DIRECTIONS.find((direction) => names.split(/,\s*/).includes(direction)),
  }))
}

export function compileWhereabouts(link: Linker, id: string | undefined, path: Path): Whereabouts {
  if (id === undefined) return { holder: HOLDER.nowhere, index: 0 }
  if (id.toLowerCase() === 'player') return { holder: HOLDER.player, index: 0 }
  if (link.is(id, 'room')) return { holder: HOLDER.room, index: link.find(id, 'room', path) }
  return { holder: HOLDER.feature, index: link.find(id, 'feature', path, 'Unknown room or feature') }
}

function compilePhrase(phrase: string): string[][] {
  const slots = phrase.split(/\s+/).map((choices) => splitWords(choices).filter((word) => !NOISE.has(word)))
  return slots.filter((choices) => choices.length > 0)
}

const ONLY = /\bonly ([^,]+)/g

function compileExactVerbs(list: string): Action['exactVerbs'] {
  const exact = new Map<string, string[]>()
  for (const [, phrase] of list.matchAll(ONLY)) {
    const [verb] = verbsNamed(phrase)
    exact.set(verb, [...(exact.get(verb) ?? []), splitWords(phrase).join(' ')])
  }
  return exact
}

export function compileAction(link: Linker, entry: ActionEntry, path: Path): Action {
  const effects = link.effects(entry.do, [...path, 'do'])
  return {
    id: entry.id,
    isPuzzle: path[0] === 'puzzles',
    isOnce: entry.id !== undefined || effects.length > 0,
    verbs: verbsNamed(entry.verbs?.replace(ONLY, '$1') ?? ''),
    exactVerbs: compileExactVerbs(entry.verbs ?? ''),
    phrases: entry.phrases?.split(',').map(compilePhrase),
    on: link.find(entry.on, 'feature or item', [...path, 'on']),
    tool: entry.with === undefined ? undefined : link.find(entry.with, 'item', [...path, 'with']),
    when: link.conditions(entry.if, [...path, 'if']),
    say: link.prose(entry.say, [...path, 'say']),
    otherwise: link.optionalProse(entry.else, [...path, 'else']),
    needs: link.optionalProse(entry.needs, [...path, 'needs']),
    again: link.optionalProse(entry.again, [...path, 'again']),
    effects,
    hints: (entry.hints ?? []).map((hint, step) => link.prose(hint, [...path, 'hints', step])),
    place: link.placeOf(path),
  }
}
