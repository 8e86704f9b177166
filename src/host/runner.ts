import { countEntities } from '../engine/ecs/query.ts'
import { atPlace, InputError } from '../engine/errors.ts'
import { storedHashOf } from '../engine/persistence/hash.ts'
import { Playback, WATCHING_NOTICE } from '../engine/persistence/replay.ts'
import type { Recording } from '../engine/persistence/replay-file.ts'
import { loadSimulation, savedGameOf, saveSimulation } from '../engine/persistence/save.ts'
import { layOutSave, type RawSave, readSaveFile } from '../engine/persistence/save-file.ts'
import type { GameEvent } from '../engine/simulation/events.ts'
import { createFrame, type Frame } from '../engine/simulation/frame.ts'
import type { Observation, Outcome } from '../engine/simulation/game.ts'
import { GENERATED } from '../engine/simulation/level.ts'
import type { Setup } from '../engine/simulation/setup.ts'
import { Simulation } from '../engine/simulation/simulation.ts'
import { createLoad } from '../lab/load.ts'
import { arrayBytesOf } from '../lab/memory.ts'
import { fetchGame, fetchSavedGame } from './games.ts'
import type { Inspection, Inspector, Point } from './inspector/inspector.ts'
import { isSlowToReplay, type Sample, type Update } from './update.ts'

/** What to play: a new game, which may be a replay or a stress world, or a save file. */
export type Opening = (
  | { game: string; setup: Setup; recording?: Recording; isStress?: boolean }
  | { save: Uint8Array; file: string }
) & {
  /** The page has no inspector, so its code is not fetched. */
  isUninspected?: boolean
}

const MAX_EVENTS_PER_UPDATE = 64
const MAX_WITH_URGENT_EVENTS = 512
const MAX_TICKS_PER_UPDATE = 2048
const PROGRESS_REPORTS = 100
const NO_UNDO = { canUndo: false, canRedo: false, trimmed: false, position: 0 }

/**
 * Plays a simulation for the page, on whichever thread it lives. Its public methods take and return plain data,
 * and each `spare` is a frame that the page has finished with, to be painted again.
 */
export class Runner {
  private events: GameEvent[] = []
  private samples: Sample[] = []
  private systemMs: Record<string, number> = {}
  private playback?: Playback
  private readonly playTick: () => Outcome
  private inspector!: Inspector
  /** How many want each system timed. */
  private profilers = 0

  private constructor(
    private readonly simulation: Simulation,
    recording?: Recording,
    isStress = false,
    private readonly savedView?: Uint8Array,
  ) {
    simulation.undoStopsAtEdits = true
    this.playTick = isStress ? createLoad(simulation) : (): Outcome => simulation.tick()
    if (recording?.moves.length) this.playback = new Playback(simulation, recording)
    simulation.onStep = (events, outcome) => this.collect(events, outcome)
  }

  /** `onProgress` hears how many entities are built while the game opens, and later the share of a long undo that is done. */
  static async open(opening: Opening, onProgress?: (progress: number) => void): Promise<Runner> {
    const runner = await Runner.build(opening, onProgress)
    if (!opening.isUninspected)
      runner.inspector = new (await import('./inspector/inspector.ts')).Inspector(runner.simulation)
    runner.simulation.onProgress = (done, total): void => {
      const isDue = done > 0 && done % Math.ceil(total / PROGRESS_REPORTS) === 0
      if (isDue && isSlowToReplay(total, countEntities(runner.simulation.world))) onProgress?.(done / total)
    }
    return runner
  }

  private static async build(opening: Opening, onProgress?: (entitiesBuilt: number) => void): Promise<Runner> {
    if ('setup' in opening) {
      const { game, setup, recording, isStress } = opening
      // Snapshots for undo would be counted in a stress world's time and memory.
      const simulation = new Simulation(await fetchGame(game), setup, { onProgress, history: !isStress })
      return new Runner(simulation, recording, isStress)
    }
    const saved = readSaveFile(opening.save, opening.file)
    const game = await fetchSavedGame(saved.game)
    return new Runner(
      atPlace({ file: opening.file }, () => loadSimulation(game, saved, { onProgress })),
      undefined,
      false,
      saved.view,
    )
  }

  describe(): { game: string; setup: Setup; update: Update; view?: Uint8Array } {
    return {
      game: this.simulation.game.id,
      setup: this.simulation.setup,
      update: this.report('none'),
      view: this.savedView,
    }
  }

  send(line: string, spare?: Frame): Update {
    if (this.playback) throw new InputError(WATCHING_NOTICE)
    return { ...this.report(this.simulation.send(line), spare), line }
  }

  /** Sends lines that take no time, such as a brush stroke's, and paints one frame for them all. */
  edit(lines: string[], spare?: Frame): Update {
    if (this.playback) throw new InputError(WATCHING_NOTICE)
    const outcomes = lines.map((line) => this.simulation.send(line))
    return this.report(outcomes.find((outcome) => outcome !== 'none') ?? 'none', spare)
  }

  /** Plays up to `ticks`, each after its own of `lines`: at least one, and no more once `budgetMs` is spent. */
  advance(lines: (string | undefined)[], ticks: number, budgetMs: number, spare?: Frame): Update {
    const deadline = performance.now() + budgetMs
    if (this.playback) {
      // An update carries one reply, and a game in words must not lose any.
      const beats = this.simulation.game.narrate ? Math.min(ticks, 1) : ticks
      const outcome = this.playback.play(beats, () => performance.now() > deadline)
      return { ...this.report(outcome, spare), line: outcome === 'none' ? undefined : this.playback.line }
    }
    let outcome: Outcome = 'none'
    for (let played = 0; played < MAX_TICKS_PER_UPDATE; played++) {
      const line = lines[played]
      if (line !== undefined && this.simulation.send(line) !== 'none' && outcome === 'none') outcome = 'free'
      if (played >= ticks || this.playTick() === 'none') break
      outcome = 'turn'
      if (performance.now() > deadline) break
    }
    return this.report(outcome, spare)
  }

  /** Moves a replay towards a position, silently, for as long as `budgetMs` allows. */
  seek(position: number, budgetMs: number, spare?: Frame): Update {
    const deadline = performance.now() + budgetMs
    this.playback?.seek(position, () => performance.now() > deadline)
    this.events = []
    return { ...this.report('free', spare), line: this.playback?.line }
  }

  /** Ends a replay where it stands, and leaves the game to the player. */
  takeOver(spare?: Frame): Update {
    this.playback = undefined
    return this.report('none', spare)
  }

  observe(options: { entities: boolean }): Observation {
    return this.simulation.observe(options)
  }

  probe(question: unknown): unknown {
    return this.simulation.game.probe?.(this.simulation.world, question as never)
  }

  save(view?: Uint8Array): Uint8Array {
    return saveSimulation(this.simulation, view)
  }

  rawSave(): RawSave {
    return layOutSave(savedGameOf(this.simulation))
  }

  /** The replay being watched, or else the game so far, unless its log has lost its beginning. */
  recording(): Recording | undefined {
    if (this.playback) return this.playback.recording
    const { game, world } = this.simulation
    const moves = this.simulation.script()
    return moves && { rules: game.rules, hash: storedHashOf(world), moves }
  }

  profile(isOn: boolean): void {
    this.profilers = Math.max(0, this.profilers + (isOn ? 1 : -1))
    this.simulation.schedule.around = this.profilers > 0 ? (name, run) => this.time(name, run) : undefined
  }

  inspect(filter: string, skip: number): Inspection {
    return this.inspector.inspect(filter, skip)
  }

  follow(id: number, spare?: Frame): Update {
    this.inspector.follow(id)
    return this.report('none', spare)
  }

  followNearest(point: Point, reach: number, filter: string, spare?: Frame): Update {
    return this.follow(this.inspector.nearest(point, reach, filter), spare)
  }

  /** Sends `entity N WORDS`, where N is the followed entity's number at this moment. */
  editFollowed(words: string, spare?: Frame): Update {
    const id = this.inspector.followedId()
    if (id === 0) throw new InputError('That entity is gone.')
    return this.sendEdit(`entity ${this.inspector.rankOf(id)} ${words}`, spare)
  }

  addAndFollow(words: string, spare?: Frame): Update {
    const update = this.sendEdit(`entity new ${words}`, spare)
    this.inspector.follow(this.simulation.world.entities.ids.list().at(-1) ?? 0)
    return { ...update, mark: this.inspector.mark }
  }

  /** Sends a line that is one step at most, and says what it changed. */
  sendAndCompare(line: string, spare?: Frame): Update {
    const { world } = this.simulation
    const compare = this.inspector.watchChanges()
    const update = this.send(line, spare)
    return { ...update, changes: world === this.simulation.world ? compare() : ['The next level began.'] }
  }

  arrayBytes(): number {
    return arrayBytesOf(this.simulation.world).used
  }

  /** A game that answers every line in words throws nothing, and a game that is over says nothing. */
  private sendEdit(line: string, spare?: Frame): Update {
    const update = this.send(line, spare)
    if (update.outcome === 'none') throw new InputError(update.reply || 'The game is over. Undo, and then edit.')
    return update
  }

  private time(name: string, run: () => void): void {
    const start = performance.now()
    run()
    const ms = performance.now() - start
    this.systemMs[name] = (this.systemMs[name] ?? 0) + ms
    this.inspector.noteTime(name, ms)
  }

  private collect(events: readonly GameEvent[], outcome: Outcome): void {
    const { game, world } = this.simulation
    for (const event of events) {
      if (this.events.length < (event.urgent ? MAX_WITH_URGENT_EVENTS : MAX_EVENTS_PER_UPDATE)) this.events.push(event)
    }
    if (outcome === 'turn' && this.samples.length < MAX_TICKS_PER_UPDATE) {
      this.samples.push({ tick: world.tick, stats: game.stats(world) })
    }
  }

  private report(outcome: Outcome, frame: Frame = createFrame()): Update {
    const { game, world, campaign, settings, pace, undoState, assisted } = this.simulation
    const { events, samples, systemMs } = this
    this.events = []
    this.samples = []
    this.systemMs = {}
    frame.focus = undefined
    game.paint(world, frame)
    const { source = GENERATED, title = '', plot = '', author = '' } = campaign.levelAt(world.stage) ?? {}
    const { tick, status, stage, reply, config } = world
    return {
      ...{ frame, outcome, events, samples, systemMs, tick, status, stage, reply, config, settings, pace, assisted },
      stats: game.stats(world),
      level: { name: source.name, title, plot, author },
      undo: this.playback ? NO_UNDO : undoState,
      replay: this.playback?.progress,
      entities: countEntities(world),
      mark: this.inspector?.mark,
    }
  }
}
