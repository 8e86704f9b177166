export const TICK = 'tick'

/** One line applied several times in a row. Idle play is then a single run, however long it lasts. */
export interface Run {
  line: string
  times: number
  tookTurn: boolean
}

const RUN_OVERHEAD_BYTES = 64
const MAX_SCRIPT_LINES = 10_000_000
/** Ticks share a line, so this many of them count as one. */
const TICKS_PER_LINE = 100

/** Every step that changed the world, as the input line that did it. A position counts steps from the start. */
export class CommandLog {
  /** The position of the oldest step still held. Above 0, the game can no longer be replayed from its start. */
  start = 0
  end = 0
  bytes = 0
  private runs: Run[] = []
  /** Somebody may yet read `runs` up to this position. */
  private lentUpTo = 0

  append(line: string, tookTurn: boolean, times = 1): void {
    const last = this.runs.at(-1)
    if (last?.line === line && last.tookTurn === tookTurn) {
      last.times += times
    } else {
      this.runs.push({ line, times, tookTurn })
      this.bytes += sizeOf(line)
    }
    this.end += times
  }

  /** Forgets the steps after a position. */
  truncate(position: number): void {
    if (position < this.lentUpTo) {
      this.runs = this.runs.map((run) => ({ ...run }))
      this.lentUpTo = 0
    }
    while (this.end > position) {
      const last = this.runs[this.runs.length - 1]
      const dropped = Math.min(last.times, this.end - position)
      last.times -= dropped
      this.end -= dropped
      if (last.times > 0) continue
      this.runs.pop()
      this.bytes -= sizeOf(last.line)
    }
  }

  /** Forgets the steps before a position. */
  dropBefore(position: number): void {
    this.runs = this.between(position, this.end)
    this.start = position
    this.bytes = this.runs.reduce((total, run) => total + sizeOf(run.line), 0)
  }

  /** Returns what lists the steps up to a position, as they are now. Nothing is copied until it is called. */
  lend(position: number): () => Run[] {
    const { runs, start } = this
    this.lentUpTo = Math.max(this.lentUpTo, position)
    return () => {
      const found: Run[] = []
      for (let index = 0, left = position - start; left > 0; left -= runs[index++].times) {
        found.push({ ...runs[index], times: Math.min(runs[index].times, left) })
      }
      return found
    }
  }

  /** The steps from one position up to another. It searches from the end, where undo works. */
  between(from: number, to: number): Run[] {
    const found: Run[] = []
    let runEnd = this.end
    for (let index = this.runs.length - 1; index >= 0 && runEnd > from; index--) {
      const run = this.runs[index]
      const times = Math.min(runEnd, to) - Math.max(runEnd - run.times, from)
      if (times > 0) found.push({ ...run, times })
      runEnd -= run.times
    }
    return found.reverse()
  }

  /** The position just before the last `turns` turns that precede `position`, or the oldest one held. */
  turnsBefore(position: number, turns: number): number {
    let left = turns
    let runEnd = this.end
    for (let index = this.runs.length - 1; index >= 0; index--) {
      const { times, tookTurn } = this.runs[index]
      const runStart = runEnd - times
      const available = tookTurn ? Math.max(0, Math.min(runEnd, position) - runStart) : 0
      if (available >= left) return runStart + available - left
      left -= available
      runEnd = runStart
    }
    return this.start
  }
}

/** Runs as the lines of an input script. */
export function toScript(runs: readonly Run[]): string[] {
  return runs.flatMap(({ line, times }) =>
    line === TICK && times > 1 ? [`${TICK} ${times}`] : Array(times).fill(line),
  )
}

/** Whether runs from a file are few enough to count exactly and to write out, whatever the file claims. */
export function fitsInScript(runs: readonly Run[]): boolean {
  const lines = runs.reduce((total, { line, times }) => total + (line === TICK ? times / TICKS_PER_LINE : times), 0)
  return lines <= MAX_SCRIPT_LINES
}

function sizeOf(line: string): number {
  return RUN_OVERHEAD_BYTES + 2 * line.length
}
