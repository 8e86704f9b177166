import { InputError, quote, suggest } from 'myriad-arcade/engine'
import { verbsNamed } from '../parser/verbs.ts'
import type { Path, YamlFile } from './read-yaml.ts'
import type { ProseEntry } from './schema.ts'
import { type Condition, EFFECTS, type Effect, type Prose, TESTS } from './story.ts'

type Kind =
  'room' | 'item' | 'feature' | 'feature or item' | 'door' | 'door or container' | 'action' | 'change' | 'scenery'

/** Turns the ids of a story file into indexes, and names the line of any that is wrong. */
export class Linker {
  private readonly ids = new Map<string, { kinds: Kind[]; index: number; path: Path }>()

  private readonly synonyms: Map<string, string[]>

  constructor(
    readonly placeOf: YamlFile['placeOf'],
    synonyms: Record<string, string> = {},
  ) {
    this.synonyms = new Map(Object.entries(synonyms).map(([verb, more]) => [verbsNamed(verb)[0], verbsNamed(more)]))
  }

  /** The verbs of a list, with the story's own synonyms. */
  verbs(list = ''): string[] {
    return verbsNamed(list).flatMap((verb) => [verb, ...(this.synonyms.get(verb) ?? [])])
  }

  fail(reason: string, path: Path): never {
    throw new InputError(reason, this.placeOf(path))
  }

  declare(id: string, kinds: Kind[], index: number, entry: Path): void {
    const path = [...entry, 'id']
    const first = this.ids.get(id.toLowerCase())
    if (first) this.fail(`Duplicate id ${quote(id)}: line ${this.placeOf(first.path).line} has it too.`, path)
    if (id.toLowerCase() === 'player') this.fail('The id "player" is reserved.', path)
    this.ids.set(id.toLowerCase(), { kinds, index, path })
  }

  is(id: string, kind: Kind): boolean {
    return this.ids.get(id.toLowerCase())?.kinds.includes(kind) ?? false
  }

  find(id: string, kind: Kind, path: Path, fault = `Unknown ${kind}`): number {
    const found = this.ids.get(id.toLowerCase())
    if (found?.kinds.includes(kind)) return found.index
    const others = [...this.ids.keys()].filter((other) => this.is(other, kind))
    return this.fail(`${fault} ${quote(id)}.${suggest(id, others, 2)}`, path)
  }

  conditions(entry: string | string[] | undefined, path: Path): Condition[] {
    return [entry ?? []].flat().map((text, position) => {
      const words = text.split(' ')
      const [test, id] = words.slice(-2) as [Condition['test'], string]
      return { test, target: this.find(id, TESTS[test], [...path, position]), negated: words.length === 3 }
    })
  }

  /** Conditions that decide what the player can do, which the solver must be able to follow. */
  requirements(entry: string | string[] | undefined, path: Path): Condition[] {
    const conditions = this.conditions(entry, path)
    const position = conditions.findIndex(({ test }) => test === 'made')
    if (position !== -1) this.fail('Only text, pictures and other changes can depend on a change.', [...path, position])
    return conditions
  }

  effects(entry: string | string[] | undefined, path: Path): Effect[] {
    return [entry ?? []].flat().map((text, position) => {
      const [change, id] = text.split(' ') as [keyof typeof EFFECTS, string?]
      return { change, target: id === undefined ? 0 : this.find(id, EFFECTS[change], [...path, position]) }
    })
  }

  prose(entry: ProseEntry, path: Path): Prose {
    return [entry].flat().map((passage, position) =>
      typeof passage === 'string'
        ? { when: [], say: passage.trim(), otherwise: '' }
        : {
            when: this.conditions(passage.if, [...path, position, 'if']),
            say: passage.say?.trim() ?? '',
            otherwise: passage.else?.trim() ?? '',
          },
    )
  }

  optionalProse(entry: ProseEntry | undefined, path: Path): Prose | undefined {
    return entry === undefined ? undefined : this.prose(entry, path)
  }
}
