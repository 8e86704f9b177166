import { MEGABYTE } from '../limits.ts'
import { type Snapshot, snapshotBytes } from '../persistence/snapshot.ts'
import { CommandLog, type Run } from './command-log.ts'

interface Keyframe {
  position: number
  snapshot: Snapshot
  bytes: number
}

/** How to reach a position: restore the snapshot, if there is one, and then apply the steps. */
export interface Rewind {
  snapshot?: Snapshot
  steps: Run[]
}

export interface UndoState {
  canUndo: boolean
  canRedo: boolean
  /** The budget has cost the player some undo. */
  trimmed: boolean
  /** Steps since the start of the game, as `undo N steps` counts them. */
  position: number
}

/** Stands in the log for what was done to the world from outside. A keyframe always follows it. */
const OUTSIDE_EDIT = '(edit)'
const BUDGET_BYTES = 64 * MEGABYTE
const LOG_BUDGET_BYTES = BUDGET_BYTES / 2
/** Keeps the heap of a small world flat, long before the budget would. */
const MAX_KEYFRAMES = 256
/** Bounds what an undo must replay when commands take no turns, as painting does. */
const MAX_STEPS_PER_KEYFRAME = 4096

/** The command log and a snapshot every so often, within one budget. The oldest go first. */
export class History {
  /** Whether the budget has cost the player any undo. */
  trimmed = false
  private readonly log = new CommandLog()
  private readonly keyframes: Keyframe[] = []
  private readonly redoPositions: number[] = []
  /** Steps since the start of the game. */
  position: number
  private turnsSinceKeyframe = 0
  /** The position of the first edit from outside, past which no input lines lead. */
  private firstEdit = Number.POSITIVE_INFINITY

  /** `past` is how the first snapshot was reached. If that is unknown, there can be no replay. */
  constructor(first: Snapshot, past: readonly Run[] | undefined) {
    if (!past) this.log.start = this.log.end = 1
    for (const { line, tookTurn, times } of past ?? []) this.log.append(line, tookTurn, times)
    this.position = this.log.end
    this.addKeyframe(first)
  }

  get canUndo(): boolean {
    return this.position > this.keyframes[0].position
  }

  get canRedo(): boolean {
    return this.redoPositions.length > 0
  }

  /** Returns what lists every step from the start of the game to now, if all are still held. */
  past(): (() => Run[]) | undefined {
    return this.log.start === 0 && this.position <= this.firstEdit ? this.log.lend(this.position) : undefined
  }

  recordOutsideEdit(result: Snapshot): void {
    this.record(OUTSIDE_EDIT, false)
    this.firstEdit = Math.min(this.firstEdit, this.position - 1)
    this.addKeyframe(result)
  }

  record(line: string, tookTurn: boolean): void {
    if (this.canRedo) {
      this.redoPositions.length = 0
      this.log.truncate(this.position)
      if (this.firstEdit >= this.position) this.firstEdit = Number.POSITIVE_INFINITY
      while (this.newest.position > this.position) this.keyframes.pop()
    }
    this.log.append(line, tookTurn)
    this.position++
    if (tookTurn) this.turnsSinceKeyframe++
  }

  isKeyframeDue(turnsPerKeyframe: number): boolean {
    return this.turnsSinceKeyframe >= turnsPerKeyframe || this.position - this.newest.position >= MAX_STEPS_PER_KEYFRAME
  }

  addKeyframe(snapshot: Snapshot): void {
    const { keyframes, log } = this
    keyframes.push({ position: this.position, snapshot, bytes: snapshotBytes(snapshot) })
    this.turnsSinceKeyframe = 0
    if (log.bytes > LOG_BUDGET_BYTES) {
      this.dropOldest(Math.floor(keyframes.length / 2))
      log.dropBefore(keyframes[0].position)
    }
    // Two are always kept, or the turn that ends on a keyframe could not be undone.
    while (keyframes.length > 2 && (keyframes.length > MAX_KEYFRAMES || this.bytes > BUDGET_BYTES)) this.dropOldest(1)
  }

  undo(turns: number): Rewind | undefined {
    return this.undoTo(this.log.turnsBefore(this.position, turns))
  }

  /** Takes back steps, whether or not they took time. */
  undoSteps(steps: number): Rewind | undefined {
    return this.undoTo(this.position - steps)
  }

  redo(): Rewind | undefined {
    const from = this.position
    const to = this.redoPositions.pop()
    if (to === undefined) return undefined
    this.position = to
    const { position, snapshot } = this.keyframeBefore(to)
    return position > from ? { snapshot, steps: this.log.between(position, to) } : { steps: this.log.between(from, to) }
  }

  private undoTo(wanted: number): Rewind | undefined {
    if (!this.canUndo) return undefined
    this.redoPositions.push(this.position)
    this.position = Math.max(wanted, this.keyframes[0].position)
    const { position, snapshot } = this.keyframeBefore(this.position)
    return { snapshot, steps: this.log.between(position, this.position) }
  }

  private keyframeBefore(wanted: number): Keyframe {
    return this.keyframes.findLast(({ position }) => position <= wanted) as Keyframe
  }

  private get newest(): Keyframe {
    return this.keyframes[this.keyframes.length - 1]
  }

  private get bytes(): number {
    return this.keyframes.reduce((total, keyframe) => total + keyframe.bytes, this.log.bytes)
  }

  private dropOldest(count: number): void {
    this.keyframes.splice(0, count)
    this.trimmed = true
  }
}
