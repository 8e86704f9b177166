import { formatCount } from '../engine/text/wording.ts'

const BAR_WIDTH = 24
const REDRAW_MS = 100
const ERASE_LINE = '\r\x1b[K'

// Counted from the start of the process, so that quick work shows nothing.
let nextDrawAt = 700
let isShown = false

/** Shows how far long work has come, if standard error is a terminal. It is cheap enough to call on every tick. */
export function showProgress(label: string, done: number, total?: number): void {
  if (!process.stderr.isTTY || performance.now() < nextDrawAt) return
  nextDrawAt = performance.now() + REDRAW_MS
  isShown = true
  const line = `${label} ${total ? drawBar(done, total) : formatCount(done)}`
  // A line that wrapped could not be erased.
  process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1))
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE)
  isShown = false
}

function drawBar(done: number, total: number): string {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-')
  return `[${bar}] ${formatCount(done)}/${formatCount(total)}`
}
