import Phaser from 'phaser'
import { colourNumber } from './art/sprite-sheet.ts'
import { prefersReducedMotion } from './motion.ts'

interface Spark {
  x: number
  y: number
  /** Where it would end, from its start. */
  reachX: number
  reachY: number
  size: number
  colour: number
  bornAt: number
}

const LIFE_MS = 480
const MAX_SPARKS = 400

/** Showers of square sparks, all in one display object. They draw on `Math.random`, never on the world's dice. */
export class Bursts extends Phaser.GameObjects.Graphics {
  private sparks: Spark[] = []

  constructor(scene: Phaser.Scene) {
    super(scene)
    scene.add.existing(this)
  }

  /** `colour` is a palette name or `#rrggbb`, and `reach` is in board units. */
  burst(x: number, y: number, colour: string, { count = 12, reach = 1 } = {}): void {
    if (prefersReducedMotion()) return
    const shared = { x, y, colour: colourNumber(colour), bornAt: performance.now() }
    for (let made = 0; made < count && this.sparks.length < MAX_SPARKS; made++) {
      const angle = Math.random() * 2 * Math.PI
      const distance = reach * (0.35 + 0.65 * Math.random())
      const size = reach * (0.07 + 0.08 * Math.random())
      this.sparks.push({ ...shared, size, reachX: distance * Math.cos(angle), reachY: distance * Math.sin(angle) })
    }
  }

  get isFlying(): boolean {
    return this.sparks.length > 0
  }

  /** Phaser calls this each frame. */
  preUpdate(): void {
    if (!this.isFlying) return
    const now = performance.now()
    this.sparks = this.sparks.filter((spark) => now - spark.bornAt < LIFE_MS)
    this.clear()
    for (const { x, y, reachX, reachY, size, colour, bornAt } of this.sparks) {
      const age = (now - bornAt) / LIFE_MS
      const travelled = age * (2 - age)
      this.fillStyle(colour, 1 - age * age)
      this.fillRect(x + reachX * travelled - size / 2, y + reachY * travelled - size / 2, size, size)
    }
  }
}
