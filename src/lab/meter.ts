/** What had happened by some moment, all of it counted from the start. */
interface Totals {
  atMs: number
  frames: number
  ticks: number
  systemMs: Record<string, number>
}

export interface Reading {
  framesPerSecond: number
  ticksPerSecond: number
  /** Each system's mean time in a tick. While no tick passes, it stays as it last was. */
  msPerTick: Record<string, number>
}

const WINDOW_MS = 1000
/** A slow world is watched for longer, until the window holds enough ticks to give a steady rate. */
const LONGEST_WINDOW_MS = 10_000
const ENOUGH_TICKS = 8

/** Turns counts of frames and ticks into rates over the recent past. */
export class Meter {
  private readonly past: Totals[]
  private readonly systemMs: Record<string, number> = {}
  private ticks = 0
  private msPerTick: Record<string, number> = {}

  constructor(atMs: number, frames: number) {
    this.past = [{ atMs, frames, ticks: 0, systemMs: {} }]
  }

  addTicks(ticks: number, systemMs: Record<string, number>): void {
    this.ticks += ticks
    for (const name in systemMs) this.systemMs[name] = (this.systemMs[name] ?? 0) + systemMs[name]
  }

  /** `frames` is a running count. `isRunning` says that more ticks are on their way. */
  read(atMs: number, frames: number, isRunning: boolean): Reading {
    const { past, ticks, systemMs } = this
    const isSpan = (since: Totals): boolean =>
      atMs - since.atMs >= (isRunning && ticks - since.ticks < ENOUGH_TICKS ? LONGEST_WINDOW_MS : WINDOW_MS)
    past.splice(0, Math.max(0, past.findLastIndex(isSpan)))
    const [since] = past
    past.push({ atMs, frames, ticks, systemMs: { ...systemMs } })

    const played = ticks - since.ticks
    const meanOf = (name: string): number => (systemMs[name] - (since.systemMs[name] ?? 0)) / played
    if (played > 0) this.msPerTick = Object.fromEntries(Object.keys(systemMs).map((name) => [name, meanOf(name)]))
    const seconds = (atMs - since.atMs) / 1000
    return {
      framesPerSecond: (frames - since.frames) / seconds,
      ticksPerSecond: played / seconds,
      msPerTick: this.msPerTick,
    }
  }
}
