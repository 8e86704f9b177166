// A closing tab takes its unfinished database transactions with it. Local storage takes a write at once, so a page's
// last save waits there until the database has it, and the next visit finishes what was cut off.
import type { Contents, StoredSave } from './saves.ts'

interface Unwritten {
  label: StoredSave
  contents: Contents
}

const KEY = 'myriad/unwritten/'
/** Local storage holds about 5 MB, which records and drafts need too. */
const MAX_BYTES = 300_000

export function noteUnwritten({ label, contents: { bytes, kept } }: Unwritten): void {
  if (bytes.length + (kept?.length ?? 0) > MAX_BYTES) return
  try {
    localStorage.setItem(KEY + label.id, JSON.stringify({ label, bytes: textOf(bytes), kept: kept && textOf(kept) }))
  } catch {
    // The database may still take it, and reports its own refusal.
  }
}

export function forgetUnwritten(id: string): void {
  try {
    localStorage.removeItem(KEY + id)
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/** Throws if storage is blocked. */
export function findUnwritten(): Unwritten[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(KEY))
    .flatMap((key) => {
      try {
        const { label, bytes, kept } = JSON.parse(localStorage[key])
        return { label, contents: { bytes: bytesOf(bytes), kept: kept === undefined ? undefined : bytesOf(kept) } }
      } catch {
        return []
      }
    })
}

function textOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
}

function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0))
}
