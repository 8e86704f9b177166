import { MEGABYTE } from '../limits.ts'
import { type Snapshot, snapshotBytes } from '../persistence/snapshot.ts'
import { CommandLog, type Run } from './command-log.ts'

interface Stone {
  position: number
  snapshot: Snapshot
}

/** A snapshot that counts towards the budget. */
interface Keyframe extends Stone {
  bytes: number
}

/** Part of the way to a position: restore the snapshot, if there is one, and then apply the steps. */
export interface Leg {
  snapshot?: Snapshot
  steps: Run[]
  /** Wants a snapshot of where this leg ends. */
  keep?(snapshot: Snapshot): void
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
const WAYPOINT_BUDGET_BYTES = 32 * MEGABYTE
const MAX_WAYPOINTS = 3
/** How many more undos one prepares for, where replaying is slow. */
const UNDOS_AHEAD = 4

/** The command log and a snapshot every so often, within one budget. The oldest go first. */
export class History {
  /** Whether the budget has cost the player any undo. */
  trimmed = false
  private readonly log = new CommandLog()
  private readonly keyframes: Keyframe[] = []
  /** Snapshots that an undo left on its way, oldest first. They last until play goes on, outside the budget. */
  private stones: Stone[] = []
  /** The latest few snapshots from between keyframes, which shorten what an undo replays but not how far it reaches. */
  private waypoints: Stone[] = []
  /** The earliest position that the stones were laid for. */
  private preparedFrom = Number.POSITIVE_INFINITY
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
    this.stones.length = 0
    this.preparedFrom = Number.POSITIVE_INFINITY
    if (this.canRedo) {
      this.redoPositions.length = 0
      this.log.truncate(this.position)
      if (this.firstEdit >= this.position) this.firstEdit = Number.POSITIVE_INFINITY
      while (this.newest.position > this.position) this.keyframes.pop()
      this.waypoints = this.waypoints.filter(({ position }) => position <= this.position)
    }
    this.log.append(line, tookTurn)
    this.position++
    if (tookTurn) this.turnsSinceKeyframe++
  }

  isKeyframeDue(turnsPerKeyframe: number): boolean {
    return this.turnsSinceKeyframe >= turnsPerKeyframe || this.position - this.newest.position >= MAX_STEPS_PER_KEYFRAME
  }

  /** To be asked after a turn. Waypoints nearer each other than an undo is long would not pay. */
  isWaypointDue(turnsPerKeyframe: number, turnsPerUndo: number): boolean {
    const spacing = Math.ceil(turnsPerKeyframe / (this.roomForWaypoints + 1))
    return spacing >= turnsPerUndo && this.turnsSinceKeyframe % spacing === 0
  }

  addWaypoint(snapshot: Snapshot): void {
    this.waypoints = [...this.waypoints, { position: this.position, snapshot }].slice(-this.roomForWaypoints)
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

  /** With `looksAhead`, it also leaves snapshots from which each of the next few undos replays one step at most. */
  undo(turns: number, looksAhead = false): Leg[] | undefined {
    const before = (position: number): number =>
      Math.max(this.log.turnsBefore(position, turns), this.keyframes[0].position)
    const targets = [before(this.position)]
    if (!this.canUndo || !looksAhead || targets[0] >= this.preparedFrom) return this.undoTo(targets[0])
    while (targets.length <= UNDOS_AHEAD) targets.unshift(before(targets[0]))
    this.stones = []
    this.preparedFrom = targets[0]
    return this.undoTo(targets.pop() as number, targets)
  }

  /** Takes back steps, whether or not they took time. */
  undoSteps(steps: number): Leg[] | undefined {
    return this.undoTo(this.position - steps)
  }

  redo(): Leg[] | undefined {
    const from = this.position
    const to = this.redoPositions.pop()
    if (to === undefined) return undefined
    this.position = to
    return [this.legTo(to, from)]
  }

  private undoTo(wanted: number, stops: number[] = []): Leg[] | undefined {
    if (!this.canUndo) return undefined
    this.redoPositions.push(this.position)
    this.position = Math.max(wanted, this.keyframes[0].position)
    const legs: Leg[] = []
    let at = -1
    for (const position of stops) {
      if (position - Math.max(at, this.startFor(position).position) <= 1) continue
      legs.push({ ...this.legTo(position, at), keep: (snapshot) => this.stones.push({ position, snapshot }) })
      at = position
    }
    return [...legs, this.legTo(this.position, at)]
  }

  /** From where the world is, unless a snapshot is nearer. */
  private legTo(to: number, from: number): Leg {
    const { position, snapshot } = this.startFor(to)
    return position > from ? { snapshot, steps: this.log.between(position, to) } : { steps: this.log.between(from, to) }
  }

  private startFor(wanted: number): Stone {
    let start: Stone = this.keyframes.findLast(({ position }) => position <= wanted) as Keyframe
    for (const stone of [...this.waypoints, ...this.stones]) {
      if (stone.position <= wanted && stone.position > start.position) start = stone
    }
    return start
  }

  private get roomForWaypoints(): number {
    return Math.min(MAX_WAYPOINTS, Math.floor(WAYPOINT_BUDGET_BYTES / this.newest.bytes))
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
