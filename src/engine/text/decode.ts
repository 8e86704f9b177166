import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { InputError } from '../errors.ts'
import { checkFileSize } from '../limits.ts'
import { normalizeText } from './lines.ts'

/** Reads a text file in UTF-8, in UTF-16 with its byte-order mark, or in Windows-1252. */
export function decodeText(bytes: Uint8Array, file: string): string {
  checkFileSize(bytes.length, file)
  const text = decode(bytes)
  if (!text.includes('\0')) return normalizeText(text)
  throw new InputError('This is not a text file, or it is UTF-16 with no byte-order mark. Save text as UTF-8.', {
    file,
  })
}

// A statistical detector is no use here: chardet takes valid UTF-8 with one accent in English prose for Latin-1.
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return legacyHookDecode(bytes, 'windows-1252')
  }
}
