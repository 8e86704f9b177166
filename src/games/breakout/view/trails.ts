import type { Point } from 'myriad-arcade/phaser'
import { colourNumber, mix } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import { heatOf } from './heat.ts'

const LIFE_TICKS = 16
const MAX_DOTS = 320
/** In balls' widths. A longer step is no flight, but one ball taking another's place in the list. */
const LONGEST_STEP = 6

/** Fading dots behind each ball. They age with the game's ticks, so they stand still while it is paused. */
export class Trails {
  private dots: (Point & { bornAt: number })[] = []
  private last: { balls: Point[]; time: number } = { balls: [], time: 0 }

  /** `time` is in ticks, with a fraction. */
  follow(balls: Point[], time: number, diameter: number): void {
    const { last } = this
    this.last = { balls, time }
    this.dots = this.dots.filter(({ bornAt }) => Math.abs(time - bornAt) < LIFE_TICKS)
    if (balls.length !== last.balls.length) return
    balls.forEach((to, index) => {
      const from = last.balls[index]
      const widths = Math.hypot(to.x - from.x, to.y - from.y) / diameter
      const count = widths > LONGEST_STEP ? 0 : Math.ceil(3 * widths)
      for (let dot = 0; dot < count; dot++) {
        const share = dot / count
        this.dots.push({
          x: mix(from.x, to.x, share),
          y: mix(from.y, to.y, share),
          bornAt: mix(last.time, time, share),
        })
      }
    })
    this.dots.splice(0, this.dots.length - MAX_DOTS)
  }

  draw(graphics: Phaser.GameObjects.Graphics, diameter: number, combo: number): void {
    const colour = colourNumber(heatOf(combo))
    for (const { x, y, bornAt } of this.dots) {
      const life = 1 - Math.abs(this.last.time - bornAt) / LIFE_TICKS
      const side = diameter * mix(0.15, 0.75, life)
      graphics.fillStyle(colour, 0.45 * life).fillRect(x - side / 2, y - side / 2, side, side)
    }
  }
}
