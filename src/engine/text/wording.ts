import { distance } from 'fastest-levenshtein'

const LONGEST_QUOTE = 40
// Control characters drive terminals, and direction overrides disguise text. Line breaks and tabs are harmless.
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu

/** Makes text from a file or a URL safe to print. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd')
}

/** Quotes what someone typed, cut short enough for a message. */
export function quote(text: string): string {
  return `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`
}

/** Groups thousands the same way in every locale. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',')
}

/** A figure for the eye: four significant digits, and never fewer than its whole part has. */
export function rounded(value: number): number {
  return Math.abs(value) < 1000 ? Number(value.toPrecision(4)) : Math.round(value)
}

/** `pluralize(1, 'ghost')` is "1 ghost" and `pluralize(2000, 'ghost')` is "2,000 ghosts". */
export function pluralize(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`
}

/** The candidate most like `word`, if one is within `maxEdits`. Case is ignored. */
export function nearest(word: string, candidates: Iterable<string>, maxEdits = Infinity): string | undefined {
  const typed = word.slice(0, 2 * LONGEST_QUOTE).toLowerCase()
  let best: string | undefined
  let fewestEdits = maxEdits + 1
  for (const candidate of candidates) {
    const edits = distance(typed, candidate.toLowerCase())
    if (edits >= fewestEdits) continue
    best = candidate
    fewestEdits = edits
  }
  return best
}

/** A sentence to append to a message about an unknown name. */
export function suggest(word: string, candidates: Iterable<string>, maxEdits = Infinity): string {
  const best = nearest(word, candidates, maxEdits)
  return best === undefined ? '' : ` Did you mean "${best}"?`
}
