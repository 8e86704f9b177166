import { type Signal, signal } from '@preact/signals'
import type { GameEvent, SetupOptions } from 'myriad-arcade/engine'
import type { Update } from 'myriad-arcade/phaser'
import { type PageSession, throttle } from 'myriad-arcade/ui'
import type { EcosystemConfig } from '../config.ts'
import type { JournalPage } from '../journal.ts'
import type { EcosystemHud } from '../paint.ts'
import type { Inspection } from '../probe.ts'
import type { Species } from '../species.ts'
import { speciesOf } from '../species-table.ts'
import { Census } from './census.ts'
import { Inspector } from './inspector.ts'
import { Painter } from './painter.ts'
import { Strokes } from './strokes.ts'
import { causeOfDeath } from './wording.ts'

export type EcosystemSession = PageSession<EcosystemHud, EcosystemConfig>
export type EcosystemUpdate = Update<EcosystemHud, EcosystemConfig>
export type TabName = 'Play' | 'Chart' | 'Paint' | 'Species' | 'Worlds'

/** Turns a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 60, 200, Infinity]
const STARTING_SPEED = { gliding: 5, large: 60 }
const PANEL_PAUSE_MS = 200

const bySession = new WeakMap<EcosystemSession, Instruments>()
/** The last speed, so that running an experiment again does not mean setting it again. */
let lastRun: { cells: number; speed: number } | undefined
let newest: EcosystemSession | undefined

export function instrumentsOf(session: EcosystemSession): Instruments {
  if (!bySession.has(session)) bySession.set(session, new Instruments(session))
  return bySession.get(session) as Instruments
}

/** Opens another world, and sets its clock going. */
export async function openAndRun(session: EcosystemSession, options: SetupOptions): Promise<void> {
  if ((await session.arcade.open(options, { skipIntro: true })) && newest) newest.isPaused.value = false
}

function firstTab({ frame: { hud }, stats }: EcosystemUpdate): TabName {
  if (hud.scenario || (hud.human && hud.glides)) return 'Play'
  return stats.organisms === 0 ? 'Paint' : 'Chart'
}

/** What the scene and the panel share: the instruments, and all that they have recorded of one session. */
export class Instruments {
  /** It is replaced only when the settings change. */
  readonly species: Signal<readonly Species[]>
  readonly census: Census
  readonly strokes: Strokes
  readonly log = signal<readonly JournalPage[]>([])
  readonly inspector: Inspector
  readonly painter: Painter
  readonly tab: Signal<TabName>
  /** The session's update, a few times a second at most. Its buffers may have been reused since. */
  readonly shown: Signal<EcosystemUpdate>
  /** What killed the human, until it is dismissed or undone. */
  readonly death = signal<GameEvent | undefined>()
  private hasSteered = false
  private tick: number
  private settings: string

  constructor(readonly session: EcosystemSession) {
    const { latest } = session
    const { width, height, hud } = latest.frame
    newest = session
    session.ended.addEventListener('abort', () => {
      if (newest === session) newest = undefined
    })
    this.tick = latest.tick
    this.shown = signal(latest)
    this.settings = JSON.stringify(latest.settings)
    this.species = signal(speciesOf(latest.config))
    this.census = Census.unpack(session.viewState)
    this.strokes = new Strokes(latest.undo.position)
    this.tab = signal(firstTab(latest))
    this.painter = new Painter(session)
    if (this.tab.value === 'Paint') this.painter.tool.value = 'grass'
    if (hud.scenario && !hud.human) this.painter.tool.value = hud.scenario.placeable[0]
    this.inspector = new Inspector(
      // Once the game has closed or failed there is nobody to tell.
      (question) => session.probe<Inspection | null>(question).catch(() => null),
      () => session.latest.tick,
    )
    this.count(latest)
    this.log.value = this.census.log
    session.isPaused.value = true
    session.speed.value =
      lastRun?.cells === width * height ? lastRun.speed : STARTING_SPEED[hud.glides ? 'gliding' : 'large']

    const refreshPanel = throttle(() => this.refreshPanel(), PANEL_PAUSE_MS)
    session.watch((update) => {
      this.record(update)
      if (update.line !== undefined && !session.isRunning) this.refreshPanel()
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
    if (name !== 'Paint' && !this.session.latest.frame.hud.scenario) this.painter.tool.value = undefined
    this.refreshPanel()
  }

  refreshPanel(): void {
    this.shown.value = this.session.latest
    this.session.probe<JournalPage[]>({ ask: 'log' }).then(
      (pages) => {
        this.census.recordLog(pages)
        this.log.value = this.census.log
      },
      () => {},
    )
  }

  private count(update: EcosystemUpdate): void {
    const ids = this.species.peek().map(({ id }) => id)
    for (const sample of [...update.samples, update]) this.census.record(sample, ids)
  }

  private record(update: EcosystemUpdate): void {
    const { line = '', outcome, tick, events, frame, replay, undo } = update
    const settings = JSON.stringify(update.settings)
    if (settings !== this.settings) this.species.value = speciesOf(update.config)
    this.settings = settings
    this.count(update)
    if (/^\s*(undo|redo)/i.test(line)) this.strokes.travel(undo.position)
    else
      this.strokes.record(
        undo.position,
        outcome === 'turn' ? 'turns' : this.painter.isMidStroke ? 'sameStroke' : 'stroke',
      )
    void this.inspector.refresh(line.startsWith('undo') || tick < this.tick)
    this.tick = tick
    // Someone who is only watching the world need not be told that they have lost.
    this.hasSteered ||= !replay && outcome === 'turn' && line !== '' && !line.startsWith('tick')
    if (frame.hud.human || frame.hud.scenario) this.death.value = undefined
    else if (this.hasSteered) this.death.value ??= causeOfDeath(events)
  }
}
