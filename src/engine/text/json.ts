import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import { atPlace, InputError } from '../errors.ts'
import { checkNesting } from '../limits.ts'
import { positionIn } from './decode.ts'

/** Parses JSON with comments and trailing commas into a tree that knows where each value stands. */
export function readJsonTree(text: string, file: string): Node {
  atPlace({ file }, () => checkJsonNesting(text))
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { allowTrailingComma: true })
  if (tree && errors.length === 0) return tree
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
