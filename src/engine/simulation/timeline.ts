import type { World } from '../ecs/world.ts'
import { hashWorld } from '../persistence/hash.ts'
import type { Snapshot } from '../persistence/snapshot.ts'
import type { Run } from './command-log.ts'
import { History, KEYFRAME_BUDGET_BYTES } from './history.ts'

/** What a timeline needs of the simulation that it moves through time. */
export interface Replayable {
  world(): World
  /** Turns between keyframes, unless the world is slow to replay. */
  turnsPerKeyframe(): number
  turnsPerUndo(): number
  snapshot(): Snapshot
  /** With no snapshot, it goes back to the start of the game. */
  restore(snapshot: Snapshot | undefined): void
  /** Plays a logged step again. */
  replay(line: string): void
  onProgress(done: number, total: number): void
}

/** From this many entities, a player would notice each undo replaying from the last keyframe. */
const SLOW_TO_REPLAY = 20_000
/** Such a world has up to this many times as many keyframes. */
const MAX_KEYFRAME_DENSITY = 4
/** And an undo there leaves keyframes for this many more undos. */
const UNDOS_AHEAD = 4
/** A long replay leaves keyframes on its way, each this many times further from its end than the next. */
const KEYFRAME_SPREAD = 8
const INSPECTOR_LINE = /^(entity|system)\s/i

/** Undo and redo: it decides when to take a keyframe, and how to get from the world as it is to any other position. */
export class Timeline {
  readonly history: History
  /** The oldest position that an undo has left keyframes for, until play goes on. */
  private preparedFrom = Number.POSITIVE_INFINITY

  constructor(
    private readonly simulation: Replayable,
    past: readonly Run[] | undefined,
    first = simulation.snapshot(),
  ) {
    this.history = new History(first, past)
  }

  private get isSlowToReplay(): boolean {
    return this.simulation.world().entities.count >= SLOW_TO_REPLAY
  }

  record(line: string, tookTurn: boolean): void {
    const { history, simulation } = this
    history.record(line, tookTurn)
    this.preparedFrom = Number.POSITIVE_INFINITY
    if (!history.isKeyframeDue(this.keyframeSpacing())) return
    history.addKeyframe(simulation.snapshot())
    history.trim()
  }

  /** Where one undo leads: a turn back, or a second in real time. `stopsAtEdits` makes each inspector line one undo. */
  positionBefore(position: number, stopsAtEdits: boolean): number {
    const { log } = this.history
    const target = log.turnsBefore(position, this.simulation.turnsPerUndo())
    if (!stopsAtEdits) return target
    let end = position
    for (const { line, times } of log.between(target, position).reverse()) {
      if (INSPECTOR_LINE.test(line)) return end === position ? position - 1 : end
      end -= times
    }
    return target
  }

  /** Goes back as near to a position as the log allows, and says whether it moved. */
  undoTo(wanted: number): boolean {
    const { history } = this
    if (wanted < (history.unverified ?? 0)) this.verifyLog(Math.max(0, wanted))
    const target = Math.max(wanted, history.log.start)
    if (target === history.position) return false
    const ahead = this.nextUndosFrom(target)
    history.undoTo(target)
    this.travel(undefined, target, ahead)
    history.trim(ahead[0])
    return true
  }

  redo(): boolean {
    const { history } = this
    const from = history.position
    history.redo()
    if (history.position === from) return false
    this.travel(from, history.position, [])
    history.trim()
    return true
  }

  /** Puts the world back as the last logged step left it. */
  revert(): void {
    this.travel(undefined, this.history.position, [])
    this.simulation.world().events.length = 0
  }

  private keyframeSpacing(): number {
    const turnsPerKeyframe = this.simulation.turnsPerKeyframe()
    if (!this.isSlowToReplay) return turnsPerKeyframe
    const room = Math.floor(KEYFRAME_BUDGET_BYTES / this.history.keyframeBytes)
    const density = Math.max(1, Math.min(room, MAX_KEYFRAME_DENSITY))
    return Math.max(this.simulation.turnsPerUndo(), Math.ceil(turnsPerKeyframe / density))
  }

  /** Where the next few undos will lead, oldest first, if they are worth preparing for and are not prepared for yet. */
  private nextUndosFrom(target: number): number[] {
    const { history } = this
    const start = history.keyframeFor(target)?.position ?? 0
    if (!this.isSlowToReplay || target >= this.preparedFrom) return []
    const positions = [target]
    while (positions.length <= UNDOS_AHEAD) positions.unshift(this.positionBefore(positions[0], false))
    this.preparedFrom = positions[0]
    const oldest = history.keyframeFor(positions[0]) ? (history.unverified ?? 0) : start
    return positions.slice(0, -1).filter((position) => position >= oldest)
  }

  /**
   * Brings the world from one position, if it is at any, to another. It leaves a keyframe at each of `stops`, unless
   * there is one a step before it.
   */
  private travel(from: number | undefined, to: number, stops: number[]): void {
    const { history, simulation } = this
    const startOf = (position: number): number => history.keyframeFor(position)?.position ?? 0
    const [first = to] = stops
    const far: number[] = []
    for (let back = simulation.turnsPerKeyframe(); first - 2 * back > startOf(first); back *= KEYFRAME_SPREAD)
      far.unshift(first - back)
    const progress = { done: 0, total: to - Math.max(from ?? 0, startOf(first)) }
    let at = from
    for (const stop of [...far, ...stops]) {
      if (stop - startOf(stop) <= 1) continue
      this.goTo(at, stop, progress)
      history.addKeyframe(simulation.snapshot(), stop)
      at = stop
    }
    this.goTo(at, to, progress)
  }

  private goTo(from: number | undefined, to: number, progress: { done: number; total: number }): void {
    const keyframe = this.history.keyframeFor(to)
    const start = keyframe?.position ?? 0
    const isNearer = from !== undefined && from >= start && from <= to
    if (!isNearer) this.simulation.restore(keyframe?.snapshot)
    this.replay(isNearer ? from : start, to, progress)
  }

  private replay(from: number, to: number, progress: { done: number; total: number }): void {
    const { simulation } = this
    for (const { line, times } of this.history.log.between(from, to)) {
      for (let step = 0; step < times; step++) {
        simulation.replay(line)
        simulation.onProgress(Math.min(++progress.done, progress.total), progress.total)
      }
    }
  }

  /** Replays a loaded save's log, leaving a keyframe at `stop`, and cuts the log there if it leads anywhere else. */
  private verifyLog(stop: number): void {
    const { history, simulation } = this
    const loaded = history.unverified as number
    simulation.restore(history.keyframeFor(loaded)?.snapshot)
    const expected = hashWorld(simulation.world())
    const progress = { done: 0, total: loaded }
    const stops = [Math.max(0, stop - simulation.turnsPerKeyframe()), stop]
    try {
      simulation.restore(undefined)
      for (const [index, position] of stops.entries()) {
        this.replay(stops[index - 1] ?? 0, position, progress)
        history.addKeyframe(simulation.snapshot(), position)
      }
      this.replay(stop, loaded, progress)
      if (hashWorld(simulation.world()) === expected) history.unverified = undefined
    } catch {
      // A line that this version of the game refuses leads nowhere.
    }
    if (history.unverified === undefined) return
    history.cutAt(loaded)
    this.revert()
  }
}
