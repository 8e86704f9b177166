import { HEADER_LINE } from '../../../engine/text/grid-level.ts'

export type HeaderField = 'title' | 'plot'

const COMMENT_LINES = /^[^\S\n]*;[^\n]*/gm

export function commentsOf(text: string): string[] {
  return text.match(COMMENT_LINES) ?? []
}

/** A line for each `; field:` line of a level. Spaces are kept, or nobody could type one into a form. */
export function readField(text: string, field: HeaderField): string {
  return commentsOf(text)
    .flatMap((line) => valueOn(line, field) ?? [])
    .join('\n')
}

/** Rewrites the field where it stands, or adds it at the top, under the title. */
export function writeField(text: string, field: HeaderField, value: string): string {
  const lines = text.split('\n')
  const holds = (line: string): boolean => valueOn(line, field) !== undefined
  const at = lines.some(holds)
    ? lines.findIndex(holds)
    : lines.findIndex((line) => valueOn(line, 'title') !== undefined) + 1
  const written = value === '' ? [] : value.split('\n').map((line) => `; ${field}: ${line}`)
  return [...lines.slice(0, at), ...written, ...lines.slice(at).filter((line) => !holds(line))].join('\n')
}

/** A name for a level's file and links, made from its title. */
export function nameOf(text: string): string {
  const words = readField(text, 'title')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
  return words?.join('-').slice(0, 60) ?? 'my-level'
}

function valueOn(line: string, field: HeaderField): string | undefined {
  const [, , key, rest] = HEADER_LINE.exec(line) ?? []
  return key?.toLowerCase() === field ? rest.replace(/^ /, '') : undefined
}
