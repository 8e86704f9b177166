import type { Settings } from '../config/settings.ts'
import type { Origin, World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { hashWorld } from '../persistence/hash.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../persistence/snapshot.ts'
import { Campaign } from './campaign.ts'
import { type Run, TICK, toScript } from './command-log.ts'
import { type EntityEdit, prepareEntityEdit } from './entity-edit.ts'
import type { GameEvent } from './events.ts'
import type { Game, Notice, Observation, Outcome, System } from './game.ts'
import { History, type Leg, type UndoState } from './history.ts'
import { type Instruction, NEXT_SYSTEM, readInputLine } from './input-line.ts'
import { findSystemName, runSystem, Schedule } from './schedule.ts'
import { affectsPlay, type Setup } from './setup.ts'

/** A moment of a game that play can go on from. */
export interface Checkpoint<Bytes = Uint8Array> {
  snapshot: Snapshot<Bytes>
  /** The steps that led there, if they are all known. */
  past?: Run[]
}

export interface SimulationOptions {
  /** Set to false where nobody will undo or replay, to spare the snapshots and the log. */
  history?: boolean
  /** Start here instead of at the beginning. */
  resume?: Checkpoint
  onProgress?: Origin['onProgress']
}

const DEFAULT_SNAPSHOT_INTERVAL = 16
/** From this many entities, a player would notice each undo replaying from the last snapshot. */
const SLOW_TO_REPLAY = 20_000
const ONE_TICK: Instruction = { kind: 'tick', times: 1 }

/** A game in play. Every input comes through `send`, so every game can be logged, undone and replayed. */
export class Simulation<W extends World = World> {
  readonly campaign: Campaign<W>
  /** Replaced when the campaign moves to another level. */
  world: W
  /** The player's settings now, live changes included. */
  settings: Settings
  /** Where the `save` command left a mark for `restore`. */
  bookmark?: Checkpoint
  /** The game was undone, or had its rules changed on the way, so it sets no high score. */
  assisted = false
  /** Hears each command and tick that is played for the first time. The array is reused. */
  onStep?: (events: readonly GameEvent[], outcome: Outcome) => void
  readonly schedule: Schedule<W>
  private history?: History
  /** The world's `edits` when the engine last had it. More mean that a test has added or removed something. */
  private knownEdits = 0
  /** The world has been changed from outside since the last step in the log. */
  private hasUnloggedEdit = false
  private readonly runSystemsAgain = (): void => {
    this.schedule.run(this.world)
    this.world.entities.endSystem()
  }

  constructor(
    readonly game: Game<W>,
    readonly setup: Setup,
    { history = true, resume, onProgress }: SimulationOptions = {},
  ) {
    this.campaign = new Campaign(game, setup)
    this.schedule = new Schedule(game)
    this.settings = resume?.snapshot.settings ?? setup.settings
    this.world = this.campaign.build(resume?.snapshot.stage ?? setup.firstStage, this.settings, onProgress)
    if (resume) this.restore(resume.snapshot)
    this.world.onProgress = undefined
    this.settle()
    if (history) this.history = new History(this.snapshot(), resume ? resume.past : [])
  }

  /** Ticks a second, or undefined when time waits for the player. */
  get pace(): number | undefined {
    return this.game.pace?.(this.world.config)
  }

  get undoState(): UndoState {
    const { canUndo = false, canRedo = false, trimmed = false, position = 0 } = this.history ?? {}
    return { canUndo, canRedo, trimmed, position }
  }

  /** Applies one line of input. A line that is no command throws an `InputError` and changes nothing. */
  send(input: string): Outcome {
    try {
      this.logOutsideEdits()
      const line = input.trim()
      return this.dispatch(this.game.expand?.(this.world, line) ?? line)
    } catch (error) {
      if (!(error instanceof InputError && this.game.narrate)) throw error
      this.world.reply = error.message
      return 'none'
    }
  }

  /** Lets time pass. It stops early once the game is over or waits for the player. */
  tick(times = 1): Outcome {
    this.logOutsideEdits()
    let played = 0
    while (played < times && this.play(TICK, ONE_TICK) === 'turn') played++
    return played > 0 ? 'turn' : 'none'
  }

  /** Runs one system, or any function, outside a tick. Undo can take it back, but no replay can hold it. */
  runSystem(system: string | System<W>): void {
    const { game, world } = this
    const named = { ...game.systems, ...game.subsystems }
    const name = typeof system === 'string' ? findSystemName(Object.keys(named), system) : system.name || 'given'
    const run = typeof system === 'string' ? named[name] : system
    this.noticeOutsideEdits()
    world.events.length = 0
    this.hasUnloggedEdit = true
    this.step(() => runSystem(world, name, run))
    if (!Object.values(named).includes(run)) this.reindex()
  }

  /** Plays a tick, or the rest of one, up to a system or through it. */
  tickUntil(system: string, edge: 'before' | 'after'): void {
    const { names } = this.schedule
    const last = names.indexOf(findSystemName(names, system)) - (edge === 'before' ? 1 : 0)
    const isDone = (): boolean => {
      const { next, off } = this.world.schedule
      return !names.slice(Math.max(0, names.indexOf(next)), last + 1).some((name) => !off.has(name))
    }
    if (names.indexOf(this.world.schedule.next) > last + 1) this.tick()
    // The last system of a tick makes it a turn.
    while (!isDone() && this.send(NEXT_SYSTEM) === 'free');
  }

  observe({ entities = false } = {}): Observation {
    this.noticeOutsideEdits()
    const { game, world } = this
    return {
      game: game.id,
      tick: world.tick,
      status: world.status,
      hash: hashWorld(world),
      text: game.text(world),
      stats: game.stats(world),
      ...(entities && { entities: game.entities(world) }),
    }
  }

  /** The input lines that play this game again from its setup, unless the log has lost its beginning. */
  script(): string[] | undefined {
    this.logOutsideEdits()
    const past = this.history?.past()
    return past && toScript(past())
  }

  checkpoint(): Checkpoint {
    this.logOutsideEdits()
    const listPast = this.history?.past()
    return {
      snapshot: this.snapshot(),
      // Most checkpoints are replaced before anybody asks.
      get past(): Run[] | undefined {
        return listPast?.()
      },
    }
  }

  /** Goes on from a checkpoint of this same game. Undo reaches back no further than it. */
  resume({ snapshot, past }: Checkpoint): void {
    this.restore(snapshot)
    this.hasUnloggedEdit = false
    this.history &&= new History(snapshot, past)
  }

  private get turnsPerUndo(): number {
    return Math.ceil(this.pace ?? 1)
  }

  private get isSlowToReplay(): boolean {
    return this.world.entities.count >= SLOW_TO_REPLAY
  }

  private dispatch(line: string): Outcome {
    const instruction = readInputLine(this.game, this.world, line)
    switch (instruction.kind) {
      case 'tick':
        return this.tick(instruction.times)
      case 'undo':
        return this.travel(this.history?.undo(this.turnsPerUndo, this.isSlowToReplay), 'undo', 'nothingToUndo')
      case 'undoSteps':
        return this.travel(this.history?.undoSteps(instruction.steps), 'undo', 'nothingToUndo')
      case 'redo':
        return this.travel(this.history?.redo(), 'redo', 'nothingToRedo')
      case 'save':
        return this.setBookmark()
      case 'restore':
        return this.returnToBookmark()
      default:
        return this.play(line, instruction)
    }
  }

  private play(line: string, instruction: Instruction): Outcome {
    const before = this.world
    const outcome = this.apply(instruction)
    const { history, world } = this
    if (history && outcome !== 'none') {
      history.record(line, outcome === 'turn')
      const interval = Math.max(this.game.snapshotInterval ?? DEFAULT_SNAPSHOT_INTERVAL, this.pace ?? 0)
      if (history.isKeyframeDue(interval)) history.addKeyframe(this.snapshot())
      else if (outcome === 'turn' && this.isSlowToReplay && history.isWaypointDue(interval, this.turnsPerUndo))
        history.addWaypoint(this.snapshot())
    }
    this.onStep?.(world === before ? world.events : [...before.events, ...world.events], outcome)
    return outcome
  }

  /** One step. Replaying the log comes through here too, so it must depend on nothing but the world. */
  private apply(instruction: Instruction): Outcome {
    const { world } = this
    world.events.length = 0
    if (instruction.kind === 'restart') return this.restart()
    if (world.status !== 'playing') return this.notify('gameIsOver', 'none')
    if (instruction.kind === 'edit') return this.edit(instruction.edit)
    world.reply = ''
    const outcome = this.step(() => this.obey(instruction))
    if (this.world.status === 'won') {
      this.world = this.campaign.next(world, this.settings) ?? world
      this.settle()
    }
    return outcome
  }

  private obey(instruction: Instruction): Outcome {
    const { game, world, schedule } = this
    switch (instruction.kind) {
      case 'set':
        return this.tune({ [instruction.setting.key]: instruction.setting.value })
      case 'hold':
        return setMember(world.held, instruction.key, instruction.isDown)
      case 'switch':
        this.assisted = true
        return setMember(world.schedule.off, instruction.system, !instruction.isOn)
      case 'nextSystem':
        if (world.schedule.next === '' && game.isWaiting?.(world)) return 'none'
        this.assisted = true
        return schedule.playNext(world) ? 'turn' : 'free'
      case 'command':
        return this.act(instruction.command)
      default:
        if (this.notify('tick', game.isWaiting?.(world) ? 'none' : 'turn') === 'none') return 'none'
        schedule.playTick(world)
        this.campaign.crowd?.topUp(world)
        return 'turn'
    }
  }

  private act(command: unknown): Outcome {
    const { game, world, schedule } = this
    if (world.schedule.next !== '') throw new InputError('A tick is under way. Finish it with "tick" first.')
    const outcome = game.act(world, command, this.runSystemsAgain)
    if (outcome === 'turn') schedule.playTick(world)
    else if (outcome === 'free' && game.instant) schedule.run(world, game.instant)
    return outcome
  }

  private edit(edit: EntityEdit): Outcome {
    const { game, world } = this
    const makeEdit = prepareEntityEdit(world, edit)
    const [before, knownFaults] = [this.snapshot(), game.audit(world)]
    let fault: string | undefined
    try {
      makeEdit()
      this.reindex()
      fault = game.audit(world).find((found) => !knownFaults.includes(found))
      if (fault === undefined) game.stats(world)
    } catch (error) {
      // The rules trust their own state, so state that they never made may throw anything.
      fault = (error as Error).message
    }
    if (fault !== undefined) {
      this.restore(before)
      throw new InputError(`That edit would break the game, so it was not made: ${fault.replace(/\.$/, '')}.`)
    }
    this.assisted = true
    world.reply = ''
    return 'free'
  }

  /** While `work` runs, no list changes under a loop and no id is reused. */
  private step<Result>(work: () => Result): Result {
    const { entities } = this.world
    entities.isStepping = true
    try {
      return work()
    } finally {
      entities.isStepping = false
      this.settle()
    }
  }

  private settle(): void {
    this.world.entities.settle()
    this.knownEdits = this.world.entities.edits
  }

  private reindex(): void {
    this.world.entities.settle()
    this.game.reindex?.(this.world)
    this.settle()
  }

  private noticeOutsideEdits(): void {
    const { edits, isStepping } = this.world.entities
    if (edits === this.knownEdits || isStepping) return
    this.hasUnloggedEdit = true
    this.reindex()
  }

  /** As late as can be, so that the snapshot has the fields that were written after the components were added. */
  private logOutsideEdits(): void {
    this.noticeOutsideEdits()
    if (!this.hasUnloggedEdit) return
    this.hasUnloggedEdit = false
    this.assisted = true
    this.history?.recordOutsideEdit(this.snapshot())
  }

  private tune(change: Settings): Outcome {
    const settings = { ...this.settings, ...change }
    this.campaign.requireFitAfterChange(this.world.stage, settings, Object.keys(change))
    this.world.config = this.campaign.configAt(this.world.stage, settings)
    this.settings = settings
    this.assisted ||= affectsPlay(this.game, change)
    this.game.reindex?.(this.world)
    return 'free'
  }

  private restart(): Outcome {
    const { off } = this.world.schedule
    this.world = this.campaign.build(this.setup.firstStage, this.settings)
    this.world.schedule.off = off
    this.settle()
    // As a turn, so that one undo takes back the restart and no more.
    return this.notify('restart', 'turn')
  }

  private travel(legs: Leg[] | undefined, done: Notice, impossible: Notice): Outcome {
    if (!legs) return this.notify(impossible, 'none')
    for (const { snapshot, steps, keep } of legs) {
      if (snapshot) this.restore(snapshot)
      for (const { line, times } of steps) {
        for (let step = 0; step < times; step++) this.apply(readInputLine(this.game, this.world, line))
      }
      keep?.(this.snapshot())
    }
    this.world.events.length = 0
    this.assisted = true
    return this.notify(done, 'free')
  }

  private setBookmark(): Outcome {
    if (this.world.status !== 'playing') return this.notify('gameIsOver', 'none')
    this.bookmark = this.checkpoint()
    return this.notify('save', 'free')
  }

  private returnToBookmark(): Outcome {
    if (!this.bookmark) return this.notify('nothingToRestore', 'none')
    this.resume(this.bookmark)
    return this.notify('restore', 'free')
  }

  private notify(notice: Notice, outcome: Outcome): Outcome {
    this.world.reply = this.game.narrate?.(this.world, notice) ?? ''
    return outcome
  }

  private snapshot(): Snapshot {
    return takeSnapshot(this.world, this.settings)
  }

  private restore(snapshot: Snapshot): void {
    const { stage, settings } = snapshot
    if (stage === this.world.stage) this.world.config = this.campaign.configAt(stage, settings)
    else this.world = this.campaign.build(stage, settings)
    this.settings = settings
    restoreSnapshot(this.world, snapshot)
    this.reindex()
  }
}

function setMember(set: Set<string>, member: string, isIn: boolean): Outcome {
  if (set.has(member) === isIn) return 'none'
  if (isIn) set.add(member)
  else set.delete(member)
  return 'free'
}
