/** After a stall, such as a hidden tab, the game resumes where it was rather than racing to catch up. */
const LONGEST_FRAME_MS = 100
/** Frame times such as 1000/144 are inexact, and their sum must not fall just short of a tick. */
const TOLERANCE = 1e-6

/** Turns uneven frame times into whole ticks, so that the frame rate changes nothing. */
export class FixedStepClock {
  /** How far the next tick has come, from 0 to 1. Views interpolate by it. */
  fraction = 0

  /** The ticks that fall due in this much more time. */
  advance(elapsedMs: number, ticksPerSecond: number): number {
    // One tick is never a race, so a slow pace is kept even when each picture is slow to draw.
    const most = Math.max(1, (LONGEST_FRAME_MS * ticksPerSecond) / 1000)
    const due = this.fraction + Math.min((Math.max(elapsedMs || 0, 0) * ticksPerSecond) / 1000, most)
    const ticks = Math.floor(due + TOLERANCE)
    this.fraction = due - ticks
    return ticks
  }
}
