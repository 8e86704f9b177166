import { computed, effect, type Signal, signal } from '@preact/signals'
import { InputError } from '../engine/errors.ts'
import { WATCHING_NOTICE } from '../engine/persistence/replay.ts'
import { FixedStepClock } from '../engine/simulation/clock.ts'
import type { Frame } from '../engine/simulation/frame.ts'
import type { Game, Observation } from '../engine/simulation/game.ts'
import type { Setup, SetupOptions } from '../engine/simulation/setup.ts'
import type { Host } from '../host/host.ts'
import { isSlowToReplay, isTravel, type Update } from '../host/update.ts'
import type { GameScene } from '../render/game-scene.ts'
import type { Arcade, Offer } from './arcade.ts'
import { playSound } from './audio/synth.ts'
import type { Embedding } from './embedding.ts'
import { describeFault } from './faults.ts'
import type { FullView, Listing } from './game-view.ts'
import { site } from './site.ts'
import { StatsHistory } from './stats-history.ts'
import { throttle } from './throttle.ts'
import { type Steering, Ticker } from './ticker.ts'
import { openDialogs } from './ui/dialog.tsx'
import { notify, notifyError } from './ui/notices.tsx'

/** What a session is made from. */
interface SessionParts<Hud = unknown, Config = unknown> {
  game: Game
  card: Listing
  view: FullView<Hud, Config>
  host: Host
  setup: Setup
  /** What opens this game again from its start. */
  options: SetupOptions
  first: Update<Hud, Config>
  /** Where leaving goes. */
  returnTo: string
  embedding?: Embedding
  /** A world from the stress lab. It runs by itself, in silence, and leaves no autosave or record. */
  isStress: boolean
  /** It goes on from a save. */
  isResumed?: boolean
  /** What `view.keep` gave when that save was made. */
  viewState?: Uint8Array
  /** The score that a friend's link asks the player to beat. */
  challenge?: number
  arcadeFor(session: PageSession): Arcade
}

/** Typed as a method, so that one game's session can stand in for `PageSession` in code that serves them all. */
type Watcher<Hud, Config> = { hear(update: Update<Hud, Config>): void }['hear']

const PUBLISH_EVERY_MS = 250
const CROWD_SOUND_GAP_MS = 250
const WATCHED_AFTER_MS = 5000
const MAX_ENTITIES_LISTED = 10_000
/** Steps a second in the replay of a game that has no clock. Words take longer to read than moves. */
const REPLAY_PACE = { moved: 4, typed: 0.5 }

/** One game on screen: it passes input and time to the host, and each update to the scene and the page. */
export class PageSession<Hud = unknown, Config = unknown> {
  readonly game: Game
  readonly card: Listing
  readonly view: FullView<Hud, Config>
  readonly host: Host
  readonly setup: Setup
  readonly options: SetupOptions
  readonly returnTo: string
  readonly embedding?: Embedding
  readonly isStress: boolean
  readonly viewState?: Uint8Array
  readonly challenge?: number
  readonly arcade: Arcade
  /** Whether the player has put anything into this game. Opening it, tuning it and watching a demo do not count. */
  isPlayed: boolean
  latest: Update<Hud, Config>
  /** `latest`, for the page. While a big world runs it lags a little, since new figures each frame cost a layout each. */
  readonly update: Signal<Update<Hud, Config>>
  readonly scene: GameScene<Hud, Config>
  /** The numeric stats since this game was opened. */
  readonly history = new StatsHistory()
  readonly clock = new FixedStepClock()
  readonly isPaused = signal(false)
  /** Ticks a second in place of the game's own pace, up to Infinity. It gives a turn-based game a clock. */
  readonly speed = signal<number | undefined>()
  readonly isIntroShown = signal(false)
  /** While a stored game is on offer, any play goes on with that one, so that a stray key never displaces it. */
  readonly offer = signal<Offer | undefined>()
  /** The score of the attempt that last ended. */
  readonly result = signal<{ score: number; isNewBest: boolean } | undefined>()
  /** Why this game sets no record, if it does not, in words for the player. */
  readonly whyNoRecord = signal<string | undefined>()
  /** The day's results as a line to share, once a daily game has ended. */
  readonly dailyLine = signal<string | undefined>()
  /** The stars that the level just won has earned. */
  readonly stars = signal<number | undefined>()
  /** The share of a long undo that is done, while one is under way. It stays 0 where that is not known. */
  readonly undoProgress = signal<number | undefined>()
  readonly isAskingToQuit = signal(false)
  /** Why the game cannot go on, if its worker or its rules have failed. */
  readonly fault = signal<string | undefined>()
  /** The `holds` of each control that is held down. */
  readonly held = new Set<string>()
  readonly isWatching = computed(() => this.update.value.replay !== undefined)
  /** How many times faster than life a replay runs. */
  readonly replaySpeed = signal(1)
  readonly hasClock = computed(() => this.rate.value !== undefined)
  /** Ticks a second, if the game has a clock. */
  readonly rate = computed((): number | undefined => {
    const { pace, replay } = this.update.value
    if (!replay) return this.speed.value ?? pace
    return (pace ?? REPLAY_PACE[this.card.isTyped ? 'typed' : 'moved']) * this.replaySpeed.value
  })

  private readonly running = computed(
    () =>
      this.hasClock.value &&
      hasMoreToPlay(this.update.value) &&
      !(this.isPaused.value || this.isAskingToQuit.value || this.fault.value || openDialogs.value > 0),
  )
  private readonly lifetime = new AbortController()
  private readonly watchers = new Set<Watcher<Hud, Config>>()
  private readonly publishSoon = throttle(() => this.publish(), PUBLISH_EVERY_MS)
  private readonly ticker = new Ticker(this)
  private readonly openedAt = performance.now()
  /** Where in the log each tick that the inspector stepped ends. Undo takes one back alone, not a second of play. */
  private inspectorSteps: number[] = []
  private soundedAt = 0
  private spareFrame?: Frame
  private requestsOut = 0
  private hasBegun = false

  constructor(parts: SessionParts<Hud, Config>) {
    const { game, card, view, host, setup, options, first, returnTo, isStress } = parts
    this.game = game
    this.card = card
    this.view = view
    this.host = host
    this.setup = setup
    this.options = options
    this.returnTo = returnTo
    this.embedding = parts.embedding
    this.isStress = isStress
    this.viewState = parts.viewState
    this.challenge = parts.challenge
    this.isPlayed = parts.isResumed ?? false
    this.latest = first
    this.update = signal(first)
    this.history.record(first)
    this.arcade = parts.arcadeFor(this as PageSession)
    host.onCrash = (error): void => this.fail(error)
    host.onUndoProgress = (share): void => {
      this.undoProgress.value = share
    }
    this.scene = new view.Scene(this as never)
  }

  get isRunning(): boolean {
    return this.running.value
  }

  /** Whether the host has yet to answer, in which case repeated input is better dropped than queued. */
  get isBusy(): boolean {
    return this.requestsOut > 0
  }

  /** Where to listen for this game's keys and clicks. */
  get inputTarget(): HTMLElement {
    return this.embedding?.element ?? (window as never)
  }

  /** Whether the page's notices and tools are this game's to show. */
  get isInFront(): boolean {
    return this.embedding?.isInFront.value ?? true
  }

  /** Whether there is a page to go back to. */
  get canLeave(): boolean {
    return site.isArcade && !this.embedding
  }

  /** Aborts when the player leaves this game. */
  get ended(): AbortSignal {
    return this.lifetime.signal
  }

  /** Puts the introduction away and, in a real-time game, starts the clock. Any play does this. */
  begin(): void {
    if (this.leaveIntro() && this.latest.pace !== undefined && !this.latest.replay) this.isPaused.value = false
  }

  /** Turns down the stored game on offer, for a new one. A game with its own ways to begin goes on to show them. */
  startOver(): void {
    if (this.offer.value?.startOver?.()) return
    this.offer.value = undefined
    if (!this.view.IntroChoices) this.begin()
  }

  togglePause(): void {
    if (this.leaveIntro()) this.isPaused.value = !this.isPaused.value
  }

  async travel(way: 'undo' | 'redo'): Promise<void> {
    if (!this.leaveIntro() || this.undoProgress.peek() !== undefined) return
    const { undo, entities } = this.latest
    if (way === 'undo' && !undo.canUndo && undo.trimmed)
      notify('That is as far back as this game goes: the record of its earlier moves is no longer held.')
    if (this.hasClock.value) this.isPaused.value = true
    if (!this.host.isWorker && isSlowToReplay(undo.position, entities)) {
      // The undo will block this thread, so its sign must be drawn first.
      this.undoProgress.value = 0
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    }
    const isStep = way === 'undo' && this.inspectorSteps.includes(undo.position)
    // A failure is already on screen as the session's fault.
    await this.submit(isStep ? 'undo 1 step' : (this.view.travelLine?.(this, way) ?? way)).catch(() => {})
  }

  /** Plays a line for the player. If it is no command, they are told. */
  send(line: string): void {
    if (this.isWatching.value) {
      notify(WATCHING_NOTICE)
      return
    }
    if (!this.leaveIntro(line)) return
    this.begin()
    this.submit(line).catch((error) => error instanceof InputError && notifyError(error))
  }

  /** Sends a line and leaves the clock alone. It rejects with an `InputError` if the line is no command. */
  async submit(line: string): Promise<void> {
    this.ticker.flushSteering()
    await this.exchange((spare) => this.host.call('send', line, spare))
  }

  /** For input that comes many times a frame, such as a pointer's: only the last before the next ticks is sent. */
  steer(steering: Steering): void {
    if (this.isRunning) this.ticker.steering = steering
  }

  async observe({ entities = this.latest.entities <= MAX_ENTITIES_LISTED } = {}): Promise<Observation> {
    return this.host.call('observe', { entities })
  }

  async probe<Answer>(question: unknown): Promise<Answer> {
    return this.host.call('probe', question) as Answer
  }

  /** Plays one of the game's sounds, unless it is muted. */
  sound(name: string, semitonesUp = 0): void {
    const { sounds } = this.view
    if (this.isStress || !Object.hasOwn(sounds, name)) return
    // A big world has every sound to make in every frame, which would be noisy and slow.
    if (this.host.isWorker && this.isRunning && performance.now() - this.soundedAt < CROWD_SOUND_GAP_MS) return
    this.soundedAt = performance.now()
    playSound(sounds[name], semitonesUp)
  }

  advance(): void {
    this.ticker.advance()
  }

  watch(onUpdate: (update: Update<Hud, Config>) => void, until: AbortSignal = this.ended, onResume?: () => void): void {
    this.watchers.add(onUpdate)
    const stopEffect = effect(() => {
      if (this.running.value) queueMicrotask(() => onResume?.())
    })
    until.addEventListener('abort', () => {
      this.watchers.delete(onUpdate)
      stopEffect()
    })
  }

  leave(): void {
    if (this.canLeave) location.hash = this.returnTo
  }

  /** Stops the game. Its host is closed by whoever makes the last save. */
  end(): void {
    this.isPaused.value = true
    this.lifetime.abort()
  }

  /** Makes one call on the host, and shows the update that it answers with. */
  async exchange(call: (spare: Frame | undefined) => Update | Promise<Update>): Promise<void> {
    const spare = this.spareFrame
    this.spareFrame = undefined
    this.requestsOut++
    try {
      const answer = call(spare)
      // A local answer is shown before this frame is drawn, which awaiting it would miss.
      this.present((answer instanceof Promise ? await answer : answer) as Update<Hud, Config>)
    } catch (error) {
      if (!(error instanceof InputError || this.ended.aborted)) this.fail(error as Error)
      throw error
    } finally {
      this.requestsOut--
      this.undoProgress.value = undefined
    }
  }

  /** Returns false if the player's input has gone to the game on offer instead. */
  private leaveIntro(line?: string): boolean {
    const offer = this.offer.peek()
    if (offer) {
      void offer.resume(line)
      return false
    }
    this.isIntroShown.value = false
    this.hasBegun = true
    return true
  }

  private isPlay(update: Update<Hud, Config>): boolean {
    const { outcome, line, replay } = update
    if (outcome === 'none' || replay || line?.startsWith('set ') || this.view.isDemo?.(update)) return false
    // A restart leaves the clock running, which is not yet the player's doing.
    if (line === undefined && this.isRunning)
      return outcome === 'turn' && (this.hasBegun || performance.now() - this.openedAt > WATCHED_AFTER_MS)
    return outcome === 'turn' || !this.card.isTyped
  }

  private publish(): void {
    this.update.value = this.latest
  }

  private fail(error: Error): void {
    console.error(error)
    this.fault.value = error.message
    void describeFault(error).then((words) => {
      this.fault.value = words
    })
  }

  private present(update: Update<Hud, Config>): void {
    if (this.ended.aborted) return
    const previous = this.latest
    this.isPlayed ||= this.isPlay(update)
    this.latest = update
    for (const sample of update.samples) this.history.record(sample)
    this.history.record(update)
    if (update.outcome !== 'none') this.offer.value = undefined
    if (update.outcome !== 'none' && !isTravel(update.line)) {
      this.inspectorSteps = this.inspectorSteps.filter((end) => end <= previous.undo.position)
      if (update.changes) this.inspectorSteps.push(update.undo.position)
    }
    if (this.host.isWorker && this.isRunning && update.line === undefined && hasMoreToPlay(update))
      void this.publishSoon()
    else this.publish()
    for (const watcher of this.watchers) watcher(update)
    for (const type of new Set(update.events.map((event) => event.type))) this.sound(type)
    this.spareFrame = previous.frame
  }
}

function hasMoreToPlay({ status, replay }: Update): boolean {
  return replay ? replay.position < replay.length : status === 'playing'
}
