import { frozen, type Settings } from '../config/settings.ts'
import type { Origin, World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { hashWorld } from '../persistence/hash.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../persistence/snapshot.ts'
import { withMathRandom } from '../random.ts'
import { formatCount } from '../text/wording.ts'
import { Campaign } from './campaign.ts'
import { type Run, TICK, toScript } from './command-log.ts'
import { type EntityEdit, prepareEntityEdit } from './entity-edit.ts'
import type { GameEvent } from './events.ts'
import type { Game, Notice, Observation, Outcome, System } from './game.ts'
import type { UndoState } from './history.ts'
import { type Instruction, NEXT_SYSTEM, readInputLine } from './input-line.ts'
import { OutsideEdits } from './outside-edits.ts'
import { findSystemName, reindex, runSystem, Schedule } from './schedule.ts'
import { affectsPlay, type Setup } from './setup.ts'
import { type Replayable, Timeline } from './timeline.ts'

/** A moment of a game that play can go on from. */
export interface Checkpoint {
  snapshot: Snapshot
  /** The steps that led there, if they are all known. */
  past?: Run[]
}

export interface SimulationOptions {
  /** Set to false where nobody will undo or replay, to spare the snapshots and the log. */
  history?: boolean
  /** Start from a save: `restore` is given a new world of that stage. */
  resume?: { stage: number; settings: Settings; past: Run[] | undefined; restore(world: World): void }
  onProgress?: Origin['onProgress']
}

const DEFAULT_SNAPSHOT_INTERVAL = 16
const ONE_TICK: Instruction = { kind: 'tick', times: 1 }
const NO_UNDO: UndoState = { canUndo: false, canRedo: false, trimmed: false, position: 0 }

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
  /** Makes `undo` take back an inspector's line alone, and stop at one when it takes back play. */
  undoStopsAtEdits = false
  /** Hears each command and tick that is played for the first time. The array is reused. */
  onStep?: (events: readonly GameEvent[], outcome: Outcome) => void
  /** Hears each step that an undo or a redo replays. */
  onProgress?: (done: number, total: number) => void
  /** Hears that an undo stopped short, because the log has lost its beginning. */
  onWarning?: (text: string) => void
  readonly schedule: Schedule<W>
  private timeline?: Timeline
  private readonly outsideEdits = new OutsideEdits()
  /** The world has been changed from outside since the last step in the log. */
  private hasUnloggedEdit = false
  /** One of this simulation's methods is running, so whatever changes the world is not from outside. */
  private isBusy = false
  private readonly runSystemsAgain = (): void => this.schedule.run(this.world)

  constructor(
    readonly game: Game<W>,
    readonly setup: Setup,
    { history = true, resume, onProgress }: SimulationOptions = {},
  ) {
    this.campaign = new Campaign(game, setup)
    this.schedule = new Schedule(game)
    this.settings = resume?.settings ?? setup.settings
    this.world = this.campaign.build(resume?.stage ?? setup.firstStage, this.settings, onProgress)
    if (resume) {
      resume.restore(this.world)
      this.reindex()
    }
    this.outsideEdits.rememberEntities(this.world)
    if (history) this.timeline = new Timeline(this.replayable(), resume ? resume.past : [])
  }

  /** Ticks a second, or undefined when time waits for the player. */
  get pace(): number | undefined {
    return this.game.pace?.(this.world.config)
  }

  get undoState(): UndoState {
    return this.timeline?.history.state ?? NO_UNDO
  }

  /** The world, for somebody who may write to it. From now on, what they write survives an undo. */
  lendWorld(): W {
    this.outsideEdits.watchWrites(this.world)
    return this.world
  }

  /** Applies one line of input. A line that is no command throws an `InputError` and changes nothing. */
  send(input: string): Outcome {
    return this.operate(() => {
      try {
        this.logOutsideEdits()
        const line = input.trim()
        return this.dispatch(this.game.expand?.(this.world, line) ?? line)
      } catch (error) {
        if (!(error instanceof InputError && this.game.narrate)) throw error
        this.world.reply = error.message
        return 'none'
      }
    })
  }

  /** Lets time pass. It stops early once the game is over or waits for the player. */
  tick(times = 1): Outcome {
    return this.operate(() => {
      this.logOutsideEdits()
      let played = 0
      while (played < times && this.play(TICK, ONE_TICK) === 'turn') played++
      return played > 0 ? 'turn' : 'none'
    })
  }

  /** Runs one system, or any function, outside a tick. Undo can take it back, but no replay can hold it. */
  runSystem(system: string | System<W>): void {
    const { game, world } = this
    const named = { ...game.systems, ...game.subsystems }
    const name = typeof system === 'string' ? findSystemName(Object.keys(named), system) : system.name || 'given'
    const run = typeof system === 'string' ? named[name] : system
    this.operate(() => {
      world.events.length = 0
      this.hasUnloggedEdit = true
      this.step(() => runSystem(world, name, run))
      if (!Object.values(named).includes(run)) this.reindex()
    })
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
    return this.operate(() => {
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
    })
  }

  /** The input lines that play this game again from its setup, unless the log has lost its beginning. */
  script(): string[] | undefined {
    this.operate(() => this.logOutsideEdits())
    const past = this.timeline?.history.past()
    return past && toScript(past())
  }

  checkpoint(): Checkpoint {
    this.operate(() => this.logOutsideEdits())
    const listPast = this.timeline?.history.past()
    return {
      snapshot: this.snapshot(),
      // Most checkpoints are replaced before anybody asks.
      get past(): Run[] | undefined {
        return listPast?.()
      },
    }
  }

  /** Goes on from a checkpoint of this same game. */
  resume(checkpoint: Checkpoint): void {
    this.operate(() => this.restore(checkpoint.snapshot))
    this.hasUnloggedEdit = false
    this.timeline &&= new Timeline(this.replayable(), checkpoint.past, checkpoint.snapshot)
  }

  /** Takes in what was done to the world from outside, and then does the simulation's own work. */
  private operate<Result>(work: () => Result): Result {
    if (this.isBusy) return work()
    this.isBusy = true
    try {
      if (this.outsideEdits.areIn(this.world)) {
        this.hasUnloggedEdit = true
        this.reindex()
      }
      return work()
    } finally {
      this.isBusy = false
      this.outsideEdits.rememberEntities(this.world)
      this.outsideEdits.rememberWrites(this.world)
    }
  }

  private logOutsideEdits(): void {
    if (!this.hasUnloggedEdit) return
    this.timeline?.history.recordOutsideEdit(this.snapshot())
    this.hasUnloggedEdit = false
    this.assisted = true
  }

  private replayable(): Replayable {
    const { game } = this
    return {
      world: () => this.world,
      turnsPerKeyframe: () => Math.max(game.snapshotInterval ?? DEFAULT_SNAPSHOT_INTERVAL, Math.ceil(this.pace ?? 0)),
      turnsPerUndo: () => Math.ceil(this.pace ?? 1),
      snapshot: () => this.snapshot(),
      restore: (snapshot) => this.restore(snapshot ?? this.firstSnapshot()),
      replay: (line) => this.apply(readInputLine(game, this.world, line)),
      onProgress: (done, total) => this.onProgress?.(done, total),
    }
  }

  private dispatch(line: string): Outcome {
    const instruction = readInputLine(this.game, this.world, line)
    const { timeline, undoState } = this
    switch (instruction.kind) {
      case 'tick':
        return this.tick(instruction.times)
      case 'undo':
        return this.undoTo(timeline?.positionBefore(undoState.position, this.undoStopsAtEdits) ?? 0)
      case 'undoSteps':
        return this.undoTo(undoState.position - instruction.steps)
      case 'redo':
        return timeline?.redo() ? this.arrive('redo') : this.notify('nothingToRedo', 'none')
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
    const outcome = this.applyOrRevert(instruction)
    const { world } = this
    if (outcome !== 'none') this.timeline?.record(line, outcome === 'turn')
    this.onStep?.(world === before ? world.events : [...before.events, ...world.events], outcome)
    return outcome
  }

  /** A step that throws leaves the world as it was, so that it can still be saved and undone. */
  private applyOrRevert(instruction: Instruction): Outcome {
    const { assisted, world } = this
    const [{ tick }, { edits, systemCount }] = [world, world.entities]
    try {
      return this.apply(instruction)
    } catch (error) {
      // A command that refuses its words has changed nothing, and no system has run.
      const isUntouched =
        world.tick === tick && world.entities.edits === edits && world.entities.systemCount <= systemCount + 1
      if (!(error instanceof InputError && (isUntouched || instruction.kind === 'edit'))) this.timeline?.revert()
      this.assisted = assisted
      throw error
    }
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
      this.endStep()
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
        if (!schedule.playNext(world)) return 'free'
        this.campaign.crowd?.topUp(world)
        return 'turn'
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
      this.step(makeEdit)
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

  /** While `work` runs, no id is reused, and `Math.random` is seeded. */
  private step<Result>(work: () => Result): Result {
    const { entities, mathRandom } = this.world
    entities.isStepping = true
    try {
      return withMathRandom(mathRandom, work)
    } finally {
      this.endStep()
    }
  }

  /** A tick that is paused between two systems frees no ids, so that it gives the same ones as a whole tick. */
  private endStep(): void {
    const { entities, schedule } = this.world
    entities.isStepping = schedule.next !== ''
    if (!entities.isStepping) entities.endStep()
  }

  private reindex(): void {
    this.endStep()
    reindex(this.game, this.world)
    this.endStep()
  }

  private tune(change: Settings): Outcome {
    const settings = { ...this.settings, ...change }
    this.campaign.requireFitAfterChange(this.world.stage, settings, Object.keys(change))
    this.world.config = frozen(this.campaign.configAt(this.world.stage, settings))
    this.settings = settings
    this.assisted ||= affectsPlay(this.game, change)
    reindex(this.game, this.world)
    return 'free'
  }

  private restart(): Outcome {
    const { off } = this.world.schedule
    this.world = this.campaign.build(this.setup.firstStage, this.settings)
    this.world.schedule.off = off
    // As a turn, so that one undo takes back the restart and no more.
    return this.notify('restart', 'turn')
  }

  private undoTo(wanted: number): Outcome {
    const hasMoved = this.timeline?.undoTo(wanted)
    const outcome = hasMoved ? this.arrive('undo') : this.notify('nothingToUndo', 'none')
    const { trimmed, canUndo, position } = this.undoState
    if (trimmed && !canUndo && (!hasMoved || wanted < position)) {
      const cut = `Undo stops at tick ${formatCount(this.world.tick)}: the steps before it are no longer known.`
      this.world.reply = `${this.world.reply} ${cut}`.trim()
      this.onWarning?.(cut)
    }
    return outcome
  }

  private arrive(notice: Notice): Outcome {
    this.world.events.length = 0
    this.assisted = true
    return this.notify(notice, 'free')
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

  private firstSnapshot(): Snapshot {
    const { firstStage, settings } = this.setup
    return takeSnapshot(this.campaign.build(firstStage, settings), settings)
  }

  private restore(snapshot: Snapshot): void {
    const { stage, settings } = snapshot
    if (stage === this.world.stage) this.world.config = frozen(this.campaign.configAt(stage, settings))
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
