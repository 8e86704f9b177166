import { effect } from '@preact/signals'
import {
  CellLayer,
  GameScene,
  type Point,
  type PointerPhase,
  type Pose,
  SpriteLayer,
  type Swipe,
} from 'myriad-arcade/phaser'
import { easedProgress } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import type { GridKind } from '../board.ts'
import type { EcosystemConfig } from '../config.ts'
import type { EcosystemHud } from '../paint.ts'
import { Effects, soundsOf } from './effects.ts'
import { cellUnder, centreOf, directionOf, oddRowShiftOf } from './geometry.ts'
import { Ground } from './ground.ts'
import { type EcosystemSession, type EcosystemUpdate, instrumentsOf } from './instruments.ts'
import { drawAlarm, drawBrackets, drawBrush, drawFlockRing, drawHalo, drawWarning } from './marks.ts'
import { SpeciesTiles } from './tiles.ts'
import { isStarving } from './wording.ts'

/** Plants recede a little, so that animals stand out in a full meadow. */
const PLANT_ALPHA = 0.76
const GLIDE_MS = 150
/** How high an animal hops for each cell that it covers. */
const HOP = 0.14
/** Above this many turns a second, glides and flashes would only flicker. */
const FASTEST_ANIMATED = 10
/** CSS pixels to a cell, below which sprites are too small to play by. */
const LEGIBLE_ZOOM = 9

export class EcosystemScene extends GameScene<EcosystemHud, EcosystemConfig> {
  protected readonly instruments = instrumentsOf(this.session)
  private readonly atlas: SpeciesTiles
  protected readonly grid: GridKind
  private ground!: Ground
  private underfoot!: Phaser.GameObjects.Graphics
  private cells!: CellLayer
  /** Never drawn: it gives the minimap the animals too, when `cells` has only the plants. */
  private everyone!: CellLayer
  private animals!: SpriteLayer
  private effects!: Effects
  private overhead!: Phaser.GameObjects.Graphics
  private glideStartedAt = -Infinity
  private glideMs = GLIDE_MS
  private pointer?: Point

  constructor(session: EcosystemSession) {
    super(session)
    const { grid, glides } = session.latest.frame.hud
    this.grid = grid
    this.atlas = new SpeciesTiles(this.instruments.species.value)
    // A world too big to play in opens whole, to be watched.
    if (!glides) this.camera.limits.smallestFit = 0
  }

  create(): void {
    const { width, height, hud } = this.session.latest.frame
    this.ground = new Ground(this, this.atlas, width, height, this.grid)
    this.underfoot = this.add.graphics()
    this.cells = new CellLayer(this, this.atlas).setAlpha(hud.glides ? PLANT_ALPHA : 1)
    this.everyone = new CellLayer(this, this.atlas).setVisible(false)
    this.animals = new SpriteLayer(this, this.atlas)
    this.animals.style = (pose, index): void => this.poseAnimal(pose, index)
    this.effects = new Effects(this, this.atlas)
    this.overhead = this.add.graphics()
    if (this.hasMinimap) this.addMinimap([...this.ground.layers, this.everyone])
    const stopFollowing = effect(() => this.followInspected())
    this.ended.addEventListener('abort', stopFollowing)
  }

  protected override frame({ frame, line, outcome }: EcosystemUpdate): void {
    // Only the player's own move takes the camera back from wherever they have panned it.
    const insist = outcome === 'turn' && line !== undefined && line !== 'tick'
    if (!this.instruments.inspector.isFollowing.peek()) this.camera.follow(frame.focus, { insist })
    this.camera.setBoard(frame.width + oddRowShiftOf(this.grid), frame.height)
  }

  protected override show({ frame, events, outcome, line }: EcosystemUpdate): void {
    const { session } = this.instruments
    const species = this.instruments.species.value
    this.atlas.show(species)
    this.atlas.showSeason(frame.hud.forecast?.season)
    this.ground.showSeason(frame.hud.forecast?.season, frame, this.grid)
    const layout = { oddRowShift: oddRowShiftOf(this.grid) }
    this.cells.show(frame.hud.glides ? frame.cells.plants : frame.cells.organisms, layout)
    this.everyone.show(frame.cells.organisms, layout)
    this.animals.show(frame.sprites.animals, () => this.glideProgress)
    if (outcome !== 'turn') return

    const speed = session.isRunning ? (session.speed.value as number) : 1
    const isAnimated = speed <= FASTEST_ANIMATED
    this.glideStartedAt = isAnimated ? performance.now() : -Infinity
    this.glideMs = Math.min(GLIDE_MS, 1000 / speed)
    if (!isAnimated) return
    if (this.camera.zoom >= LEGIBLE_ZOOM) this.effects.show(events, this.grid, species)
    for (const name of soundsOf(events, species)) session.sound(name)
    if (line !== undefined) session.sound('step')
  }

  protected get hasMinimap(): boolean {
    return true
  }

  /** Nothing here moves for long after a change. */
  protected override get isAnimating(): boolean {
    return false
  }

  override update(): void {
    const { session, inspector, painter } = this.instruments
    const { human, ways, immortalTurns, abilityTurns, flock } = session.latest.frame.hud
    const { zoom } = this.camera
    this.ground.suit(zoom)
    const isLegible = zoom >= LEGIBLE_ZOOM
    this.underfoot.clear()
    this.overhead.clear()
    if (human)
      drawHalo(
        isLegible ? this.underfoot : this.overhead,
        this.whereDrawn(human),
        zoom,
        immortalTurns + abilityTurns > 0,
      )
    for (const member of isLegible ? (flock?.members ?? []) : []) {
      const place = this.whereDrawn(member)
      drawFlockRing(this.underfoot, place, abilityTurns > 0)
      if (isStarving(member)) drawAlarm(this.overhead, place)
    }
    if (isLegible && immortalTurns === 0 && !session.isRunning && this.glideProgress === 1) {
      for (const way of ways) if (way.isDeadly) drawWarning(this.overhead, centreOf(way, this.grid))
    }
    const sighting = inspector.sighting.value
    if (sighting && !sighting.isDead) drawBrackets(this.overhead, this.whereDrawn(sighting.organism), zoom)
    if (painter.tool.value && this.pointer) {
      drawBrush(this.overhead, centreOf(cellUnder(this.pointer, this.grid), this.grid), zoom, painter.reach)
    }
  }

  protected override onPointer(phase: PointerPhase, point: Point, { pointerType }: PointerEvent): boolean {
    const { painter } = this.instruments
    if (phase === 'down') painter.drag(point, point)
    if (phase === 'move') painter.drag(this.pointer ?? point, point)
    if (phase === 'up' || phase === 'cancel') painter.lift()
    const hasGone = phase === 'leave' || phase === 'cancel' || (phase === 'up' && pointerType === 'touch')
    this.pointer = hasGone ? undefined : point
    return painter.tool.value !== undefined
  }

  protected override onTap(point: Point): void {
    void this.instruments.inspector.inspect(cellUnder(point, this.grid))
  }

  protected override onSwipe(_direction: Swipe, dx: number, dy: number): boolean {
    const { session, tab } = this.instruments
    if (!session.latest.frame.hud.human || tab.value !== 'Play') return false
    session.send(directionOf(dx, dy, this.grid))
    return true
  }

  /** Nothing glides in a big world, or in a fast one. */
  protected override get isStill(): boolean {
    const { latest, isRunning, speed } = this.session
    return (
      (isRunning && (speed.value as number) > FASTEST_ANIMATED) ||
      !(latest.frame.hud.glides || this.camera.zoom >= LEGIBLE_ZOOM)
    )
  }

  private get glideProgress(): number {
    return easedProgress(this.glideStartedAt, this.glideMs)
  }

  private poseAnimal(pose: Pose, index: number): void {
    const { x, y, fromX, fromY } = this.session.latest.frame.sprites.animals
    const [across, down] = [x[index] - fromX[index], y[index] - fromY[index]]
    if (across < 0) pose.width *= -1
    pose.y -= HOP * Math.hypot(across, down) * Math.sin(Math.PI * this.glideProgress)
  }

  /** Where the holder of a cell is on screen, which during a glide is short of the cell. */
  private whereDrawn(cell: Point): Point {
    const centre = centreOf(cell, this.grid)
    const { count, x, y } = this.session.latest.frame.sprites.animals
    for (let index = 0; index < count; index++) {
      if (x[index] === centre.x && y[index] === centre.y) return this.animals.positionOf(index)
    }
    return centre
  }

  protected followInspected(): void {
    const { sighting, isFollowing } = this.instruments.inspector
    const organism = sighting.value?.organism
    if (organism && isFollowing.value) this.camera.follow(centreOf(organism, this.grid))
    this.wake()
  }
}
