import { type Signal, signal } from '@preact/signals'
import type { GameEvent } from '../../../engine/simulation/events.ts'
import type { Update } from '../../../host/update.ts'
import type { PageSession } from '../../../view-kit/session.ts'
import { throttle } from '../../../view-kit/throttle.ts'
import type { EcosystemConfig } from '../config.ts'
import type { EcosystemHud } from '../paint.ts'
import type { Inspection } from '../probe.ts'
import type { SpeciesId } from '../species.ts'
import { Census } from './census.ts'
import { Chronicle } from './chronicle.ts'
import { Inspector } from './inspector.ts'
import { Painter } from './painter.ts'
import { causeOfDeath } from './wording.ts'

export type EcosystemSession = PageSession<EcosystemHud, EcosystemConfig>
export type EcosystemUpdate = Update<EcosystemHud, EcosystemConfig>
export type TabName = 'Play' | 'Chart' | 'Paint' | 'Species' | 'Worlds'

/** Turns a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 60, 200, Infinity]
const STARTING_SPEED = { gliding: 5, large: 60 }
const PANEL_PAUSE_MS = 200

const labs = new WeakMap<EcosystemSession, Lab>()
/** The last speed, so that running an experiment again does not mean setting it again. */
let lastRun: { cells: number; speed: number } | undefined

export function labOf(session: EcosystemSession): Lab {
  if (!labs.has(session)) labs.set(session, new Lab(session))
  return labs.get(session) as Lab
}

/** What the scene and the panel share: the instruments, and all that they have recorded of one session. */
export class Lab {
  readonly census = new Census()
  readonly chronicle = new Chronicle()
  readonly inspector: Inspector
  readonly painter: Painter
  readonly tab: Signal<TabName>
  readonly hiddenLines = signal<readonly SpeciesId[]>([])
  /** How many of the latest turns the chart shows. */
  readonly chartTurns = signal(Infinity)
  readonly isLogarithmic = signal(false)
  /** The session's update, a few times a second at most. Its buffers may have been reused since. */
  readonly shown: Signal<EcosystemUpdate>
  /** What killed the human, until it is dismissed or undone. */
  readonly death = signal<GameEvent | undefined>()
  private hasSteered = false
  private tick: number

  constructor(readonly session: EcosystemSession) {
    const { latest } = session
    const { width, height, hud } = latest.frame
    this.tick = latest.tick
    this.shown = signal(latest)
    this.tab = signal(hud.human && hud.glides ? 'Play' : 'Chart')
    this.painter = new Painter(session)
    this.inspector = new Inspector(
      // Once the game has closed or failed there is nobody to tell.
      (question) => session.probe<Inspection | null>(question).catch(() => null),
      () => session.latest.tick,
    )
    this.census.record(latest)
    this.chronicle.record(latest)
    session.isPaused.value = true
    session.speed.value =
      lastRun?.cells === width * height ? lastRun.speed : STARTING_SPEED[hud.glides ? 'gliding' : 'large']

    const refreshPanel = throttle(() => {
      this.shown.value = session.latest
    }, PANEL_PAUSE_MS)
    session.watch((update) => {
      this.record(update)
      if (update.line !== undefined && !session.isRunning) this.shown.value = update
      else void refreshPanel()
    })
  }

  setSpeed(speed: number): void {
    const { width, height } = this.session.latest.frame
    this.session.speed.value = speed
    lastRun = { cells: width * height, speed }
  }

  openTab(name: TabName): void {
    this.session.begin()
    this.death.value = undefined
    this.tab.value = name
    if (name !== 'Paint') this.painter.tool.value = undefined
  }

  private record(update: EcosystemUpdate): void {
    const { samples, line, outcome, tick, events, frame, replay } = update
    for (const sample of samples) this.census.record(sample)
    this.census.record(update)
    this.chronicle.record(update)
    void this.inspector.refresh(line === 'undo' || tick < this.tick)
    this.tick = tick
    // Someone who is only watching the world need not be told that they have lost.
    this.hasSteered ||= !replay && outcome === 'turn' && line !== undefined && !line.startsWith('tick')
    if (frame.hud.human) this.death.value = undefined
    else if (this.hasSteered) this.death.value ??= causeOfDeath(events)
  }
}
