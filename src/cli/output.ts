import type { Observation } from '../engine/simulation/game.ts'
import { formatCount, printable } from '../engine/text/wording.ts'
import { explain } from './files.ts'

const ENTITIES_PER_WRITE = 4096
/** What could drive a terminal, and yet is left as it is by `JSON.stringify`. */
const RAW_IN_JSON = /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g

// A failed write is reported to its callback. Without a listener it would also end the process with a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

let isPipeClosed = false

/** Writes to standard output. Awaiting it keeps a slow reader from piling text up in memory. */
export async function print(text: string): Promise<void> {
  if (isPipeClosed) return
  if (process.stdout.isTTY) clearProgress()
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
    process.stdout.write(printable(text), resolve),
  )
  isPipeClosed ||= error?.code === 'EPIPE'
  if (error && !isPipeClosed) throw explain(error, 'Cannot write to standard output')
}

/** Ends a command without a word, and with success. */
export class ReaderGone extends Error {}

/** A reader such as `head` may leave once it has enough. Long work that has only output to give stops here. */
export function stopIfUnread(): void {
  if (isPipeClosed) throw new ReaderGone()
}

export function printLine(text: string): Promise<void> {
  return print(text.endsWith('\n') ? text : `${text}\n`)
}

/** Writes a line to standard error. */
export function warn(text: string): void {
  clearProgress()
  process.stderr.write(`${printable(text)}\n`)
}

/** One line of JSON. The entities go out a batch at a time, as millions would make one enormous string. */
export async function printJson({ entities, ...rest }: Observation): Promise<void> {
  if (!entities) return print(`${toJson(rest)}\n`)
  await print(`${toJson(rest).slice(0, -1)},"entities":[`)
  for (let start = 0; start < entities.length; start += ENTITIES_PER_WRITE) {
    await print((start > 0 ? ',' : '') + toJson(entities.slice(start, start + ENTITIES_PER_WRITE)).slice(1, -1))
  }
  await print(']}\n')
}

export async function printObservation({ text, status, tick, hash, stats, entities = [] }: Observation): Promise<void> {
  await printLine(text)
  await print(`\n${toPairs({ status, tick, hash })}\n${toPairs(stats)}\n`)
  for (let start = 0; start < entities.length; start += ENTITIES_PER_WRITE) {
    const batch = entities.slice(start, start + ENTITIES_PER_WRITE)
    await print(batch.map(({ kind, ...fields }) => `${kind}  ${toPairs(fields)}\n`).join(''))
  }
}

function toPairs(fields: object): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}`)
    .join('  ')
}

function toJson(value: object): string {
  const toEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(RAW_IN_JSON, toEscape)
}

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
