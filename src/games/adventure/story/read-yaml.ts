import {
  InputError,
  type LevelSource,
  normalizeText,
  type Place,
  printable,
  quote,
  type Warning,
} from 'myriad-arcade/engine'
import { Composer, type Document, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser, visit } from 'yaml'
import { findSlips } from './unquoted.ts'

/** Keys and list positions from the top of a file down to one value. */
export type Path = readonly PropertyKey[]

export interface YamlFile {
  data: unknown
  /** Where the value's key or list entry is, or failing that its nearest parent's. */
  placeOf(path: Path): Place
  /** Text that a "#" has cut short. */
  warnings: Warning[]
}

/** YAML is slow to read, and this is the length of a long novel. */
const MAX_STORY_LENGTH = 1024 * 1024
const MAX_NESTING = 64
const COLLECTIONS = new Set(['block-map', 'block-seq', 'flow-collection'])

export function readYaml({ name: file, text: raw }: LevelSource): YamlFile {
  if (raw.length > MAX_STORY_LENGTH) throw new InputError('The story is over the limit of 1 MB.', { file })
  const text = printable(normalizeText(raw))
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
  const lines = new LineCounter()
  lines.addNewLine(0)
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset)
    return { file, line, column: col }
  }
  const fail = (message: string, offset: number): never => {
    const { faults, comments } = findSlips(text)
    // What a comment cuts short may go on below, and the library stumbles only there.
    const comment = comments.findLast((slip) => slip.offset <= offset && isNear(text.slice(slip.offset, offset)))
    const fault = faults.find((slip) => slip.offset <= offset || isNear(text.slice(offset, slip.offset)))
    const [first] = [fault ?? [], comment ?? []].flat().sort((one, other) => one.offset - other.offset)
    const cause = first ?? { reason: `${message}.`, offset }
    throw new InputError(cause.reason, placeIn(file, text, cause.offset))
  }
  // The library's own check of keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, stringKeys: true, logLevel: 'silent' })
  const [document, second] = composer.compose(shallowTokens(`${text}\n`, lines, placeAt, fail), true, text.length)
  const [error] = document.errors
  if (error) fail(error.message, error.pos[0])
  if (second) throw new InputError('A file holds one story, and a second starts here.', placeAt(second.range[0]))
  checkNodes(document, placeAt)
  const comments = /[ \t]#(?! )/.test(text) ? findSlips(text).comments : []
  return {
    data: document.toJS(),
    placeOf: (path) => placeAt(offsetOf(document, path)),
    warnings: comments.map(({ reason, offset }) => ({ reason, place: placeAt(offset) })),
  }
}

/** Whether a stretch of the file stays within one value, as no later line of it starts a key or a list entry. */
function isNear(stretch: string): boolean {
  return !/\n *(- |[\w-]+: )/.test(stretch)
}

/** For a place that the parser has not reached. */
function placeIn(file: string, text: string, offset: number): Place {
  const lines = text.slice(0, offset).split('\n')
  return { file, line: lines.length, column: lines[lines.length - 1].length + 1 }
}

/** Stops at too deep a nesting as soon as it is read, before anything recurses into it. */
function* shallowTokens(
  text: string,
  lines: LineCounter,
  placeAt: (offset: number) => Place,
  fail: (message: string, offset: number) => never,
): ReturnType<Parser['parse']> {
  const parser = new Parser(lines.addNewLine)
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') fail(token.message, token.offset)
      yield token
    }
    if (parser.stack.filter(({ type }) => COLLECTIONS.has(type)).length > MAX_NESTING) {
      throw new InputError(`The story is nested deeper than the limit of ${MAX_NESTING}.`, placeAt(parser.offset))
    }
  }
  yield* parser.end()
}

function checkNodes(document: Document, placeAt: (offset: number) => Place): void {
  visit(document, {
    // A few lines of aliases can stand for gigabytes.
    Alias(_, alias): void {
      throw new InputError(
        'A story cannot use YAML aliases. Put text that starts with * in quotes.',
        placeAt(startOf(alias)),
      )
    },
    Map(_, map): void {
      const seen = new Set<string>()
      for (const { key } of map.items) {
        if (seen.has(String(key))) throw new InputError(`Duplicate key ${quote(String(key))}.`, placeAt(startOf(key)))
        seen.add(String(key))
      }
    },
  })
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents
  let offset = startOf(node)
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined
    const entry = isSeq(node) ? node.items[step as number] : pair?.key
    if (!entry) break
    offset = startOf(entry)
    node = pair ? pair.value : entry
  }
  return offset
}
