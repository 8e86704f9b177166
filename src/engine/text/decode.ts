import { InputError } from '../errors.ts'
import { checkFileSize } from '../limits.ts'

// Bytes 0x80 to 0x9f. Some versions of Node decode Windows-1252 as Latin-1, which differs only here.
const WINDOWS_1252_EXTRAS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ'
const SNIFFED_BYTES = 4096

/** Reads a text file however an editor saved it. */
export function decodeText(bytes: Uint8Array, file: string): string {
  checkFileSize(bytes.length, file)
  const text = decodeBytes(bytes)
  if (text.includes('\0')) throw new InputError('This is not a text file.', { file })
  return normalizeText(text)
}

/** Removes the differences that nobody sees: byte-order marks, line endings and non-breaking spaces. */
export function normalizeText(text: string): string {
  // Looking for one character is many times faster than a pattern's scan, and most files have none of these.
  if (![...'\ufeff\r\u00a0\u2007\u202f'].some((character) => text.includes(character))) return text
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes)
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252_EXTRAS[character.charCodeAt(0) - 0x80])
  }
}

function detectUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // With no mark, it shows in the zero that pairs with each ASCII character.
  const length = Math.min(bytes.length, SNIFFED_BYTES)
  const zeros = [0, 0]
  for (let index = 0; index < length; index++) if (bytes[index] === 0) zeros[index % 2]++
  if (zeros[1] > length / 4) return 'utf-16le'
  if (zeros[0] > length / 4) return 'utf-16be'
  return undefined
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
