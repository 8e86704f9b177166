import type Phaser from 'phaser'
import { addSprite, createFrame, spritesOf } from '../../../engine/simulation/frame.ts'
import type { Atlas } from '../../../render/art/atlas.ts'
import { easedProgress } from '../../../render/motion.ts'
import { type Pose, SpriteLayer } from '../../../render/sprite-layer.ts'
import { TILE } from '../paint.ts'
import { terrainAt } from './sight.ts'
import type { MonsterUpdate } from './story.ts'

const SHAMBLE_MS = 340
const FADE_MS = 420

/** The monsters in view. Zombies shamble, ghosts fade out and in, and all stay upright as the maze turns. */
export class Monsters {
  /** The scene keeps these current. */
  heading = 0
  seconds = 0
  private readonly present: SpriteLayer
  private readonly departed: SpriteLayer
  private readonly own = createFrame()
  /** The places in the frame's list of the ghosts that have just appeared, and of the zombies that have just stepped. */
  private moved = new Set<number>()
  private shownAt = 0

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.departed = new SpriteLayer(scene, atlas)
    this.present = new SpriteLayer(scene, atlas)
    this.departed.style = (pose): void => this.haunt(pose, 1 - easedProgress(this.shownAt, FADE_MS))
    this.present.style = (pose, index): void => {
      const isGhost = pose.tile === TILE.ghost
      const progress = this.moved.has(index) ? easedProgress(this.shownAt, isGhost ? FADE_MS : SHAMBLE_MS) : 1
      if (isGhost) this.haunt(pose, progress)
      else this.shamble(pose, progress)
    }
  }

  /** After the player has been carried off, the update's events are of another place. */
  show({ frame, events }: MonsterUpdate, wasCarriedOff: boolean): void {
    const { monsters } = frame.sprites
    const departed = spritesOf(this.own, 'departed', events.length)
    this.moved = new Set()
    for (const { type, x, y } of wasCarriedOff ? [] : events) {
      // An update of several moves has events from earlier views.
      if (terrainAt(frame, x, y) === undefined) continue
      if (type === 'vanish') addSprite(departed, TILE.ghost, x + 0.5, y + 0.5)
      if (type !== 'appear' && type !== 'shamble') continue
      this.moved.add(monsters.x.findIndex((at, index) => at === x + 0.5 && monsters.y[index] === y + 0.5))
    }
    this.shownAt = performance.now()
    this.departed.show(departed)
    this.present.show(monsters, () => easedProgress(this.shownAt, SHAMBLE_MS))
  }

  /** A ghost that is only partly there is thin and tall, like smoke. */
  private haunt(pose: Pose, presence: number): void {
    const phase = 2 * this.seconds + 1.3 * pose.x + 2.1 * pose.y
    const lift = 0.05 * Math.sin(phase)
    pose.x += lift * Math.sin(this.heading)
    pose.y -= lift * Math.cos(this.heading)
    pose.angle = this.heading
    pose.alpha = presence * (0.82 + 0.12 * Math.sin(0.7 * phase))
    pose.width *= 0.4 + 0.6 * presence
    pose.height *= 1.3 - 0.3 * presence
  }

  private shamble(pose: Pose, stride: number): void {
    const sway = 0.08 * Math.sin(1.7 * this.seconds + 0.9 * pose.x + 1.4 * pose.y)
    const lurch = Math.sin(2 * Math.PI * stride)
    pose.angle = this.heading + sway + 0.28 * lurch
    pose.height *= 1 - 0.1 * Math.abs(lurch)
  }
}
