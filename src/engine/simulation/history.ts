import { MEGABYTE } from '../limits.ts'
import { type Snapshot, snapshotBytes } from '../persistence/snapshot.ts'
import { CommandLog, type Run } from './command-log.ts'

/** A snapshot, and the position at which it was taken. A position counts steps from the start of the game. */
export interface Keyframe {
  position: number
  snapshot: Snapshot
  bytes: number
  /** Replaying the log cannot lead to it, so it is dropped only together with all that came before. */
  isPinned: boolean
}

export interface UndoState {
  canUndo: boolean
  canRedo: boolean
  /** The beginning of the log is gone, so undo stops short of the start of the game. */
  trimmed: boolean
  /** Steps since the start of the game, as `undo N steps` counts them. */
  position: number
}

/** Stands in the log for what was done to the world from outside. A pinned keyframe always follows it. */
const OUTSIDE_EDIT = '(edit)'
export const KEYFRAME_BUDGET_BYTES = 96 * MEGABYTE
const LOG_BUDGET_BYTES = 32 * MEGABYTE
/** Keeps the heap of a small world flat, long before the budget would. */
const MAX_KEYFRAMES = 256
/** Bounds what an undo must replay when commands take no turns, as painting does. */
const MAX_STEPS_PER_KEYFRAME = 4096

/**
 * The log of every step, and keyframes from which to replay it. Any position is reached by restoring the keyframe
 * before it, or with none, by starting the game again. Keyframes only save time, so they thin out with age.
 */
export class History {
  readonly log = new CommandLog()
  position: number
  /**
   * The position of a loaded save, until replaying the log is known to lead there. The game's code may have changed
   * since the save was made.
   */
  unverified: number | undefined
  private keyframes: Keyframe[] = []
  private readonly redoPositions: number[] = []
  private turnsSinceKeyframe = 0
  /** The position of the first edit from outside, past which no input lines lead. */
  private firstEdit = Number.POSITIVE_INFINITY

  /** `past` is how the first snapshot was reached, if that is known. */
  constructor(first: Snapshot, past: readonly Run[] | undefined) {
    if (!past) this.log.start = this.log.end = 1
    for (const { line, tookTurn, times } of past ?? []) this.log.append(line, tookTurn, times)
    this.position = this.log.end
    this.unverified = past && this.position > 0 ? this.position : undefined
    this.addKeyframe(first, this.position, this.position > 0)
  }

  get state(): UndoState {
    const { position, log, redoPositions } = this
    return { canUndo: position > log.start, canRedo: redoPositions.length > 0, trimmed: log.start > 0, position }
  }

  /** The size of a recent keyframe. */
  get keyframeBytes(): number {
    return this.keyframes[this.keyframes.length - 1]?.bytes ?? 0
  }

  /** Returns what lists every step from the start of the game to now, if all are still held. */
  past(): (() => Run[]) | undefined {
    return this.log.start === 0 && this.position <= this.firstEdit ? this.log.lend(this.position) : undefined
  }

  record(line: string, tookTurn: boolean): void {
    const { position } = this
    if (this.redoPositions.length > 0) {
      this.redoPositions.length = 0
      this.log.truncate(position)
      if (this.firstEdit >= position) this.firstEdit = Number.POSITIVE_INFINITY
      this.keyframes = this.keyframes.filter((keyframe) => keyframe.position <= position)
    }
    this.log.append(line, tookTurn)
    this.position++
    if (tookTurn) this.turnsSinceKeyframe++
  }

  recordOutsideEdit(result: Snapshot): void {
    this.record(OUTSIDE_EDIT, false)
    this.firstEdit = Math.min(this.firstEdit, this.position - 1)
    this.addKeyframe(result, this.position, true)
    this.trim()
  }

  /** Moves back to a position, which redo can return from. */
  undoTo(position: number): void {
    this.redoPositions.push(this.position)
    this.position = position
  }

  /** Moves forward to where the last undo began. */
  redo(): void {
    this.position = this.redoPositions.pop() ?? this.position
  }

  isKeyframeDue(turnsPerKeyframe: number): boolean {
    const steps = this.position - (this.keyframes[this.keyframes.length - 1]?.position ?? 0)
    return this.turnsSinceKeyframe >= turnsPerKeyframe || steps >= MAX_STEPS_PER_KEYFRAME
  }

  /** The latest keyframe at or before a position. */
  keyframeFor(wanted: number): Keyframe | undefined {
    return this.keyframes.findLast(({ position }) => position <= wanted)
  }

  addKeyframe(snapshot: Snapshot, position = this.position, isPinned = false): void {
    const index = this.keyframes.findLastIndex((keyframe) => keyframe.position < position) + 1
    if (this.keyframes[index]?.position === position) return
    this.keyframes.splice(index, 0, { position, snapshot, bytes: snapshotBytes(snapshot), isPinned })
    this.turnsSinceKeyframe = 0
  }

  /** Keeps within the budgets. The keyframes from `keptFrom` up to now stay, and so do the two latest. */
  trim(keptFrom = this.position): void {
    const { log } = this
    const middle = log.bytes > LOG_BUDGET_BYTES && this.keyframeFor((log.start + this.position) / 2)
    if (middle) this.cutAt(middle.position)
    const isOverBudget = (): boolean =>
      this.keyframes.length > MAX_KEYFRAMES ||
      this.keyframes.reduce((total, { bytes }) => total + bytes, 0) > KEYFRAME_BUDGET_BYTES
    while (isOverBudget()) {
      const past = this.keyframes.filter(({ position }) => position <= this.position)
      const firstKept = Math.min(keptFrom, past.at(-2)?.position ?? 0)
      const index = this.leastUseful(firstKept)
      if (index >= 0) this.keyframes.splice(index, 1)
      // Only pinned ones are left to drop. One alone, as after a load, is not worth the log before it.
      else if (past.length > 2 && past[1].isPinned && past[1].position < firstKept) this.cutAt(past[1].position)
      else return
    }
  }

  /** Forgets all that came before the keyframe at this position. */
  cutAt(start: number): void {
    this.log.dropBefore(start)
    this.keyframes = this.keyframes.filter(({ position }) => position >= start)
    this.keyframes[0].isPinned = true
    if (start >= (this.unverified ?? 0)) this.unverified = undefined
  }

  /** One that only redo needs, or else the one whose loss leaves the shortest gap for its age. -1 if none may go. */
  private leastUseful(firstKept: number): number {
    let [found, least] = [-1, Number.POSITIVE_INFINITY]
    for (const [index, { position, isPinned }] of this.keyframes.entries()) {
      if (isPinned || (position >= firstKept && position <= this.position)) continue
      if (position > this.position) return index
      const gap = this.keyframes[index + 1].position - (this.keyframes[index - 1]?.position ?? 0)
      const use = gap / (this.position - position)
      if (use < least) [found, least] = [index, use]
    }
    return found
  }
}
