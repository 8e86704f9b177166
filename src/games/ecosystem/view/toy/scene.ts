import { signal } from '@preact/signals'
import { type Point, prefersReducedMotion } from 'myriad-arcade/phaser'
import { clamp } from 'myriad-arcade/ui'
import type { Inspection } from '../../probe.ts'
import { cellUnder, centreOf } from '../geometry.ts'
import type { EcosystemSession, EcosystemUpdate } from '../instruments.ts'
import { EcosystemScene } from '../scene.ts'
import { Director } from './director.ts'

const OPENING = { holdMs: 1100, pullBackMs: 2600 }
const FLIGHT_MS = 1100
/** A frame that comes late moves the camera no further than this, so that a slow start does not skip the opening. */
const LONGEST_FRAME_MS = 100
/** Turns a second. The clock slows as the camera closes in, so that one life can be followed. */
const SPEED = { slowest: 3, fastest: 60 }
/** A new word is played slowly for this many turns, to be read before the wolves have it. */
const READING = { turns: 70, speed: 12 }
/** Turns after which nothing is left of a word. */
const WORD_LASTS = 400
/** CSS pixels from a brush's centre to its edge. */
const BRUSH_PIXELS = 36
/** CSS pixels within which a tap picks an animal before any plant. */
const TAP_PIXELS = 20
/** A view this many times closer than the wide one offers the way back. */
const CLOSE_FROM = 1.5

/** The board of `screen=toy`: it opens on one sheep, pulls back to them all, and runs at a speed that suits the zoom. */
export class ToyScene extends EcosystemScene {
  readonly isClose = signal(false)
  private readonly director = new Director(this.camera)
  private writtenAt = -Infinity
  private hasOpened = false

  constructor(session: EcosystemSession) {
    super(session)
    Object.assign(this.camera.limits, { smallestFit: 0, margin: 0 })
    this.instruments.painter.verb = 'cover'
    if (session.latest.config.word !== '') this.writtenAt = 0
    this.director.hasWord = this.isWordNewerThan(WORD_LASTS)
    session.speed.value = SPEED.slowest
    session.isPaused.value = prefersReducedMotion()
    // Asked before the first turn, so that a link opens on the same sheep for everybody.
    session.probe<Inspection | null>({ ask: 'safeSheep' }).then(
      (sheep) => sheep && this.instruments.inspector.watch(sheep),
      // A failure is already on screen as the session's fault.
      () => {},
    )
  }

  /** Flies to the life that is picked, and stays with it. */
  closeIn(): void {
    this.instruments.painter.tool.value = undefined
    this.fly('close')
    this.instruments.inspector.isFollowing.value = true
  }

  pullBack(): void {
    this.instruments.inspector.isFollowing.value = false
    this.fly('wide')
  }

  protected override get hasMinimap(): boolean {
    return false
  }

  protected override get isAnimating(): boolean {
    return this.director.isFlying
  }

  protected override show(update: EcosystemUpdate): void {
    super.show(update)
    if (update.line !== 'write' || update.outcome === 'none') return
    this.writtenAt = update.tick
    this.director.hasWord = true
    this.instruments.inspector.close()
    if (!prefersReducedMotion()) this.pullBack()
  }

  override update(_time?: number, elapsedMs = 0): void {
    const { director, camera, session } = this
    const { inspector, painter } = this.instruments
    const organism = inspector.sighting.value?.organism
    if (organism) director.subject = centreOf(organism, this.grid)
    if (organism && !this.hasOpened) this.open()
    if (director.hasWord && !this.isWordNewerThan(WORD_LASTS)) {
      director.hasWord = false
      if (director.isWide && !prefersReducedMotion()) director.fly('wide', FLIGHT_MS)
    }
    director.advance(Math.min(elapsedMs, LONGEST_FRAME_MS))
    const fastest = this.isWordNewerThan(READING.turns) ? READING.speed : SPEED.fastest
    session.speed.value = clamp(Math.round((SPEED.fastest * director.wideZoom) / camera.zoom), SPEED.slowest, fastest)
    painter.radius.value = Math.floor(BRUSH_PIXELS / camera.zoom)
    this.isClose.value = camera.zoom > CLOSE_FROM * director.wideZoom
    super.update()
  }

  protected override onTap(point: Point): void {
    const { inspector } = this.instruments
    this.hasOpened = true
    void inspector.inspect(cellUnder(point, this.grid), Math.floor(TAP_PIXELS / this.camera.zoom)).then(() => {
      if (inspector.sighting.value && !prefersReducedMotion()) this.closeIn()
    })
  }

  /** While the camera is in flight, it is the director's alone. */
  protected override followInspected(): void {
    const { sighting, isFollowing } = this.instruments.inspector
    if (this.director.isFlying && sighting.value && isFollowing.value) this.wake()
    else super.followInspected()
  }

  private isWordNewerThan(turns: number): boolean {
    const age = this.session.latest.tick - this.writtenAt
    return age >= 0 && age < turns
  }

  private open(): void {
    this.hasOpened = true
    if (prefersReducedMotion()) return
    this.director.fly('close', 0)
    this.director.fly('wide', OPENING.pullBackMs, OPENING.holdMs)
  }

  private fly(to: 'close' | 'wide'): void {
    this.camera.follow(undefined)
    this.update()
    this.director.fly(to, prefersReducedMotion() ? 0 : FLIGHT_MS)
    this.wake()
  }
}
