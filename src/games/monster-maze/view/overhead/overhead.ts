import { addSprite, createFrame, spritesOf } from 'myriad-arcade/engine'
import { Atlas, CellLayer, type GameScene, type Pose, SpriteLayer } from 'myriad-arcade/phaser'
import { mix } from 'myriad-arcade/ui'
import { card } from '../card.ts'
import { type MonsterMove, monsterMoves, progressOf } from '../monster-moves.ts'
import { monstersInSight, type Sighting, thingsInSight } from '../sight.ts'
import type { MonsterUpdate } from '../story.ts'
import type { Lamp, Look, Stance } from '../viewpoint.ts'
import { Lamplight } from './lamplight.ts'
import { SCENERY, weathered } from './scenery.ts'

const MAX_GLOWS = 12

/** The maze from above, turned so that the player faces up. Everything that stands in it stays upright. */
export class Overhead implements Look {
  private readonly terrain: CellLayer
  private readonly standing: SpriteLayer
  private readonly light: Lamplight
  private readonly own = createFrame()
  private update!: MonsterUpdate
  private moves: MonsterMove[] = []
  private glows: Sighting[] = []
  private shownAt = 0
  /** The lamp as last drawn. The light is worked out again only when this changes. */
  private lampDrawn?: string

  constructor(private readonly scene: GameScene) {
    const atlas = new Atlas(card.sheet, SCENERY)
    this.terrain = new CellLayer(scene, atlas)
    this.standing = new SpriteLayer(scene, atlas)
    this.light = new Lamplight(scene)
  }

  setVisible(isVisible: boolean): void {
    for (const part of [this.terrain, this.standing, this.light.image]) part.setVisible(isVisible)
  }

  show(update: MonsterUpdate, wasCarriedOff: boolean): void {
    const { frame } = update
    const { origin, player } = frame.hud
    const things = thingsInSight(frame)
    this.update = update
    this.moves = monsterMoves(update, wasCarriedOff)
    this.glows = [...things, ...monstersInSight(frame)].slice(0, MAX_GLOWS)
    this.shownAt = performance.now()
    this.lampDrawn = undefined
    this.terrain.show(weathered(frame), { left: origin.x, top: origin.y })
    const sprites = spritesOf(this.own, 'standing', this.moves.length + things.length + 1)
    for (const { kind, to } of this.moves) addSprite(sprites, SCENERY[kind], to.x, to.y)
    for (const { kind, x, y } of things) addSprite(sprites, SCENERY[kind], x + 0.5, y + 0.5)
    addSprite(sprites, SCENERY.player, player.x + 0.5, player.y + 0.5)
    this.standing.show(sprites)
  }

  draw(lamp: Lamp, seconds: number): void {
    this.aim(lamp)
    this.standing.style = (pose, index): void => {
      pose.angle = lamp.heading
      const move = this.moves[index]
      if (pose.tile === SCENERY.player) walk(pose, lamp)
      else if (move?.kind === 'ghost') haunt(pose, progressOf(move, this.shownAt), seconds)
      else if (move) shamble(pose, move, progressOf(move, this.shownAt), seconds)
    }
    if (JSON.stringify(lamp) === this.lampDrawn) return
    this.lampDrawn = JSON.stringify(lamp)
    this.light.shine(this.update.frame, lamp, this.glows)
  }

  /** Fills the screen with what is in sight. */
  private aim({ x, y, heading }: Stance): void {
    const { camera } = this.scene
    const { viewport, limits, centre } = camera
    const { forward, rear, side } = this.update.frame.hud.vision
    const ahead = (forward - rear) / 2
    camera.zoom = Math.min(viewport.width / (2 * side + 1), viewport.height / (forward + 1 + rear), limits.closest)
    camera.rotation = -heading
    centre.x = x + ahead * Math.sin(heading)
    centre.y = y - ahead * Math.cos(heading)
  }
}

/** The player rocks once in each step. */
function walk(pose: Pose, { x, y }: Stance): void {
  pose.x = x
  pose.y = y
  pose.angle += 0.1 * Math.sin(2 * Math.PI * (x + y))
}

/** A ghost that is only partly there is thin and tall, like smoke. */
function haunt(pose: Pose, presence: number, seconds: number): void {
  const phase = 2 * seconds + 1.3 * pose.x + 2.1 * pose.y
  const lift = 0.05 * Math.sin(phase)
  pose.x += lift * Math.sin(pose.angle)
  pose.y -= lift * Math.cos(pose.angle)
  pose.alpha = presence * (0.88 + 0.12 * Math.sin(0.7 * phase))
  pose.width *= 0.4 + 0.6 * presence
  pose.height *= 1.3 - 0.3 * presence
}

function shamble(pose: Pose, { from, to }: MonsterMove, stride: number, seconds: number): void {
  const lurch = Math.sin(2 * Math.PI * stride)
  pose.x = mix(from.x, to.x, stride)
  pose.y = mix(from.y, to.y, stride)
  pose.angle += 0.08 * Math.sin(1.7 * seconds + 0.9 * pose.x + 1.4 * pose.y) + 0.28 * lurch
  pose.height *= 1 - 0.1 * Math.abs(lurch)
}
