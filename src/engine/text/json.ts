import { createScanner, type Node, type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser'
import { atPlace, InputError } from '../errors.ts'
import { checkNesting } from '../limits.ts'
import { positionIn } from './lines.ts'

/** Parses JSON, which may have comments and trailing commas. An error gives its line and column. */
export function parseJson(text: string, file: string): unknown {
  return parseWith(parse, text, file)
}

/** Like `parseJson`, but gives a tree that knows where each value stands. */
export function readJsonTree(text: string, file: string): Node {
  return parseWith(parseTree, text, file) as Node
}

function parseWith(parser: typeof parse, text: string, file: string): unknown {
  atPlace({ file }, () => checkJsonNesting(text))
  const errors: ParseError[] = []
  const result = parser(text, errors, { allowTrailingComma: true })
  if (errors.length === 0) return result
  const cause = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  throw new InputError(`This is not valid JSON: ${cause}.`, { file, ...positionIn(text, errors[0].offset) })
}

/** Runs before parsing, because parsers recurse. */
export function checkJsonNesting(text: string): void {
  const scanner = createScanner(text, true)
  let depth = 0
  while (scanner.getPosition() < text.length) {
    scanner.scan()
    const first = text[scanner.getTokenOffset()]
    if (first === '{' || first === '[') checkNesting(++depth)
    else if (first === '}' || first === ']') depth = Math.max(0, depth - 1)
  }
}
