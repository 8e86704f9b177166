import type { Settings } from '../config/settings.ts'
import { type Origin, sweepPools, type World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { hashWorld } from '../persistence/hash.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../persistence/snapshot.ts'
import { Campaign } from './campaign.ts'
import { type Run, TICK, toScript } from './command-log.ts'
import type { GameEvent } from './events.ts'
import type { Game, Notice, Observation, Outcome } from './game.ts'
import { History, type Rewind } from './history.ts'
import { type Instruction, readInputLine } from './input-line.ts'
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
  /** Runs each system in the engine's place, for a profiler. */
  aroundSystem?: (name: string, run: () => void) => void
  private history?: History

  constructor(
    readonly game: Game<W>,
    readonly setup: Setup,
    { history = true, resume, onProgress }: SimulationOptions = {},
  ) {
    this.campaign = new Campaign(game, setup)
    this.settings = resume?.snapshot.settings ?? setup.settings
    this.world = this.campaign.build(resume?.snapshot.stage ?? setup.firstStage, this.settings, onProgress)
    if (resume) this.restore(resume.snapshot)
    this.world.onProgress = undefined
    if (history) this.history = new History(this.snapshot(), resume ? resume.past : [])
  }

  /** Ticks a second, or undefined when time waits for the player. */
  get pace(): number | undefined {
    return this.game.pace?.(this.world.config)
  }

  get undoState(): { canUndo: boolean; canRedo: boolean; trimmed: boolean } {
    const { canUndo = false, canRedo = false, trimmed = false } = this.history ?? {}
    return { canUndo, canRedo, trimmed }
  }

  /** Applies one line of input. A line that is no command throws an `InputError` and changes nothing. */
  send(input: string): Outcome {
    try {
      return this.dispatch(input.trim())
    } catch (error) {
      if (!(error instanceof InputError && this.game.narrate)) throw error
      this.world.reply = error.message
      return 'none'
    }
  }

  /** Lets time pass. It stops early once the game is over or waits for the player. */
  tick(times = 1): Outcome {
    let played = 0
    while (played < times && this.play(TICK, { kind: 'tick', times: 1 }) === 'turn') played++
    return played > 0 ? 'turn' : 'none'
  }

  observe({ entities = false } = {}): Observation {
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
    const past = this.history?.past()
    return past && toScript(past)
  }

  checkpoint(): Checkpoint {
    return { snapshot: this.snapshot(), past: this.history?.past() }
  }

  /** Goes on from a checkpoint of this same game. Undo reaches back no further than it. */
  resume({ snapshot, past }: Checkpoint): void {
    this.restore(snapshot)
    this.history &&= new History(snapshot, past)
  }

  private dispatch(line: string): Outcome {
    const instruction = readInputLine(this.game, this.world, line)
    switch (instruction.kind) {
      case 'tick':
        return this.tick(instruction.times)
      case 'undo':
        return this.travel(this.history?.undo(Math.ceil(this.pace ?? 1)), 'undo', 'nothingToUndo')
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
    }
    this.onStep?.(world === before ? world.events : [...before.events, ...world.events], outcome)
    return outcome
  }

  /** One step. Replaying the log comes through here too, so it must depend on nothing but the world. */
  private apply(instruction: Instruction): Outcome {
    const { game, world } = this
    world.events.length = 0
    if (instruction.kind === 'restart') return this.restart()
    if (world.status !== 'playing') return this.notify('gameIsOver', 'none')
    world.reply = ''
    if (instruction.kind === 'set') return this.tune({ [instruction.setting.key]: instruction.setting.value })

    const outcome =
      instruction.kind === 'command'
        ? game.act(world, instruction.command)
        : this.notify('tick', game.isWaiting?.(world) ? 'none' : 'turn')
    if (outcome === 'turn') this.runSystems()
    sweepPools(world)
    if (this.world.status === 'won') this.world = this.campaign.next(world, this.settings) ?? world
    return outcome
  }

  private runSystems(): void {
    const { world, aroundSystem } = this
    const { systems } = this.game
    world.tick++
    for (const name in systems) {
      if (world.status !== 'playing') return
      if (aroundSystem) aroundSystem(name, () => systems[name](world))
      else systems[name](world)
    }
  }

  private tune(change: Settings): Outcome {
    const settings = { ...this.settings, ...change }
    this.campaign.requireFitAfter(this.world.stage, settings)
    this.world.config = this.campaign.configAt(this.world.stage, settings)
    this.settings = settings
    this.assisted ||= affectsPlay(this.game, change)
    this.game.reindex?.(this.world)
    return 'free'
  }

  private restart(): Outcome {
    this.world = this.campaign.build(this.setup.firstStage, this.settings)
    // As a turn, so that one undo takes back the restart and no more.
    return this.notify('restart', 'turn')
  }

  private travel(route: Rewind | undefined, done: Notice, impossible: Notice): Outcome {
    if (!route) return this.notify(impossible, 'none')
    if (route.snapshot) this.restore(route.snapshot)
    for (const { line, times } of route.steps) {
      for (let step = 0; step < times; step++) this.apply(readInputLine(this.game, this.world, line))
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
    this.game.reindex?.(this.world)
  }
}
