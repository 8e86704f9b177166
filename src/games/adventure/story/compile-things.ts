import { verbsNamed } from '../parser/verbs.ts'
import { NOISE, nounWords, splitWords } from '../parser/words.ts'
import { DIRECTIONS } from '../position.ts'
import type { Linker } from './linker.ts'
import type { Path } from './read-yaml.ts'
import type { ActionEntry, ChangeEntry, FeatureEntry, ProseEntry, SceneryEntries } from './schema.ts'
import { type Action, type Change, HOLDER, LATCH, type Thing, type Whereabouts } from './story.ts'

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
    when: link.requirements(entry.if, [...path, 'if']),
  }
}

export function compileReplies(link: Linker, entries: FeatureEntry['replies'], path: Path): Thing['replies'] {
  return new Map(
    Object.entries(entries ?? {}).flatMap(([verbs, reply]) =>
      link.verbs(verbs).map((verb) => [verb, link.prose(reply, [...path, verbs])] as const),
    ),
  )
}

export function compileScenery(link: Linker, entries: SceneryEntries | undefined, parent: Path): Thing[] {
  return Object.entries(entries ?? {}).map(([names, written]) => {
    const isBare = typeof written === 'string' || Array.isArray(written)
    const entry: Exclude<typeof written, ProseEntry> = isBare ? { description: written } : written
    const path = [...parent, names]
    return {
      kind: 'scenery',
      name: names.split(',')[0].trim(),
      words: new Set(nounWords(names.split(',')[0])),
      parts: new Set(nounWords(`${names} ${entry.mentions ?? ''}`)),
      mentions: new Set(nounWords(entry.mentions ?? '')),
      description: link.prose(entry.description, isBare ? path : [...path, 'description']),
      replies: compileReplies(link, entry.replies, [...path, 'replies']),
      leads: DIRECTIONS.find((direction) => names.split(/,\s*/).includes(direction)),
    }
  })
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

/** What actions and changes have in common. */
function compileDeed(
  link: Linker,
  entry: ActionEntry | ChangeEntry,
  path: Path,
): Omit<Change, 'id' | 'when' | 'mentions'> {
  return {
    verbs: link.verbs(entry.verbs?.replace(ONLY, '$1')),
    phrases: entry.phrases?.split(',').map(compilePhrase),
    tool: entry.with === undefined ? undefined : link.find(entry.with, 'item', [...path, 'with']),
    say: link.prose(entry.say, [...path, 'say']),
    otherwise: link.optionalProse(entry.else, [...path, 'else']),
    needs: link.optionalProse(entry.needs, [...path, 'needs']),
    again: link.optionalProse(entry.again, [...path, 'again']),
  }
}

export function compileAction(link: Linker, entry: ActionEntry, path: Path): Action {
  const effects = link.effects(entry.do, [...path, 'do'])
  return {
    ...compileDeed(link, entry, path),
    id: entry.id,
    isPuzzle: path[0] === 'puzzles',
    isOnce: entry.id !== undefined || effects.length > 0,
    exactVerbs: compileExactVerbs(entry.verbs ?? ''),
    on: link.find(entry.on, 'feature or item', [...path, 'on']),
    when: link.requirements(entry.if, [...path, 'if']),
    effects,
    hints: (entry.hints ?? []).map((hint, step) => link.prose(hint, [...path, 'hints', step])),
    place: link.placeOf(path),
  }
}

export function compileChange(link: Linker, entry: ChangeEntry, path: Path): Change {
  if (entry.on === undefined && !entry.phrases) link.fail('A change needs "on" or "phrases".', path)
  const kind = link.is(entry.on ?? '', 'scenery') ? 'scenery' : 'feature or item'
  return {
    ...compileDeed(link, entry, path),
    id: entry.id.toLowerCase(),
    on: entry.on === undefined ? undefined : link.find(entry.on, kind, [...path, 'on']),
    when: link.conditions(entry.if, [...path, 'if']),
    mentions: new Set(nounWords(entry.mentions ?? '')),
    awaited: link.optionalProse(entry.awaited, [...path, 'awaited']),
    report: link.optionalProse(entry.report, [...path, 'report']),
  }
}
