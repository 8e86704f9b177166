/** Removes the differences that nobody sees: byte-order marks, line endings and non-breaking spaces. */
export function normalizeText(text: string): string {
  // Looking for one character is many times faster than a pattern's scan, and most files have none of these.
  if (![...'\ufeff\r\u00a0\u2007\u202f'].some((character) => text.includes(character))) return text
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
}

/** The line and column, from 1, of an offset into normalized text. */
export function positionIn(text: string, offset: number): { line: number; column: number } {
  let line = 1
  let lineStart = 0
  for (let end = text.indexOf('\n'); end !== -1 && end < offset; end = text.indexOf('\n', end + 1)) {
    line++
    lineStart = end + 1
  }
  return { line, column: offset - lineStart + 1 }
}

/** Like `split('\n')`, without holding millions of lines at once. */
export function* linesOf(text: string): Generator<string> {
  for (let start = 0; start <= text.length; ) {
    const found = text.indexOf('\n', start)
    const end = found === -1 ? text.length : found
    yield text.slice(start, end)
    start = end + 1
  }
}
