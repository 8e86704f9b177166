import { cellsOf, createFrame } from 'myriad-arcade/engine'
import { Atlas, Bursts, CellLayer, GameScene, type Point, SpriteLayer } from 'myriad-arcade/phaser'
import { easedProgress, mix, SPRITE_SIZE } from 'myriad-arcade/ui'
import type { AdventureConfig } from '../config.ts'
import type { AdventureHud } from '../paint.ts'
import { standingIn } from '../position.ts'
import { card } from './card.ts'
import { MapLayout, TILE, toSprites } from './map-layout.ts'
import { RoomNames } from './room-names.ts'
import { SheetView } from './sheet.ts'
import type { AdventureSession, AdventureUpdate } from './types.ts'

const GLIDE_MS = 260
/** The ruled ground, in tiles. It reaches well past any chart that a screen can hold. */
const GROUND = { side: 384, start: -128 }
const PLAYER_SIZE = { plain: 1.25, sheet: 1.6 }
/** Pictures are worth seeing, so the camera follows the player sooner than shrink them. */
const LIMITS = {
  plain: { smallestFit: 9, followingZoom: 18, closest: 36, margin: 4 },
  sheet: { smallestFit: 12, followingZoom: 16, closest: 32, margin: 0 },
}
const SPARKS: Record<string, { count: number; reach: number }> = {
  discover: { count: 14, reach: 2.2 },
  puzzle: { count: 40, reach: 3 },
  won: { count: 120, reach: 5 },
}

type Shot = Point & { zoom: number }

/** The map of what has been explored. */
export class AdventureScene extends GameScene<AdventureHud, AdventureConfig> {
  private readonly atlas = new Atlas(card.sheet, TILE, card.tints)
  private readonly names = new RoomNames(() => this.wake())
  private chart: MapLayout
  /** The chart on screen before this one. The board's origin moves as the map grows. */
  private before?: MapLayout
  private pan?: { from: Shot; to: Shot; viewport: object; startedAt: number }
  private readonly style: 'plain' | 'sheet'
  private sheet?: SheetView
  private ground!: CellLayer
  private layers!: SpriteLayer[]
  private player!: SpriteLayer
  private bursts!: Bursts

  constructor(session: AdventureSession) {
    super(session)
    this.chart = new MapLayout(session.latest.frame.hud)
    this.style = this.chart.hud.sheet ? 'sheet' : 'plain'
    Object.assign(this.camera.limits, LIMITS[this.style])
  }

  /** The frame counts in rooms, and the board in tiles. */
  override toFrame(point: Point): Point {
    const { x, y } = this.chart.positionAt(point)
    return { x: x + 0.5, y: y + 0.5 }
  }

  override fromFrame({ x, y }: Point): Point {
    return this.chart.centreOf({ x: x - 0.5, y: y - 0.5 })
  }

  create(): void {
    const ground = cellsOf(createFrame(), 'ground', GROUND.side, GROUND.side)
    ground.tiles.fill(TILE.ground)
    this.ground = new CellLayer(this, this.atlas)
    this.ground.show(ground, { left: GROUND.start, top: GROUND.start })
    if (this.chart.hud.sheet) this.sheet = new SheetView(this, this.chart.hud.sheet)
    this.layers = this.chart.draw().map(() => new SpriteLayer(this, this.atlas))
    this.player = new SpriteLayer(this, this.atlas)
    this.player.size = PLAYER_SIZE[this.style]
    this.bursts = new Bursts(this)
    this.game.canvas.after(this.names.element)
    this.ended.addEventListener('abort', () => this.names.element.remove())
  }

  /** Fits what has been explored, gliding there when that has grown. */
  protected override frame({ frame: { hud } }: AdventureUpdate): void {
    const { camera, before } = this
    const chart = new MapLayout(hud)
    const [was, is] = [(before ?? chart).centreOf(hud.room), chart.centreOf(hud.room)]
    const from = { zoom: camera.zoom, x: camera.centre.x + is.x - was.x, y: camera.centre.y + is.y - was.y }
    const hasMoved = before?.width !== chart.width || before.height !== chart.height || is.x !== was.x || is.y !== was.y
    this.chart = chart
    camera.follow(is)
    if (!hasMoved) return
    camera.setBoard(chart.width, chart.height)
    camera.reset()
    const to = { zoom: camera.zoom, ...camera.centre }
    this.pan = before && { from, to, viewport: camera.viewport, startedAt: performance.now() }
  }

  protected override show({ events }: AdventureUpdate): void {
    const { chart, before = chart } = this
    for (const [index, sprites] of chart.draw().entries()) this.layers[index].show(sprites)
    if (chart.hud.sheet) this.sheet?.show(chart, chart.hud.sheet)
    const [from, to] = [before, chart].map(({ hud }) => chart.centreOf(standingIn(hud.room, !!hud.sheet)))
    const player = toSprites([{ tile: TILE.player, ...to }])
    player.fromX[0] = from.x
    player.fromY[0] = from.y
    const startedAt = performance.now()
    this.player.show(player, () => easedProgress(startedAt, GLIDE_MS))
    for (const event of events) {
      const { x, y } = chart.centreOf(event)
      if (event.type in SPARKS) this.bursts.burst(x, y, 'amber', SPARKS[event.type])
    }
    this.before = chart
  }

  /** Nothing here moves for long after a change. */
  protected override get isAnimating(): boolean {
    return false
  }

  override update(): void {
    const { camera, pan } = this
    // A window that has changed size has been framed afresh.
    if (pan?.viewport === camera.viewport) {
      const progress = easedProgress(pan.startedAt, GLIDE_MS)
      camera.zoom = mix(pan.from.zoom, pan.to.zoom, progress)
      camera.centre.x = mix(pan.from.x, pan.to.x, progress)
      camera.centre.y = mix(pan.from.y, pan.to.y, progress)
      if (progress === 1) this.pan = undefined
    }
    // Its fine lines would shimmer from far off.
    this.ground.setVisible(!this.sheet && camera.zoom >= SPRITE_SIZE)
    this.names.draw(this.chart, camera, this.game.canvas)
  }

  protected override onTap(point: Point): void {
    const command = this.chart.commandAt(point)
    if (command) this.send(command)
  }
}
