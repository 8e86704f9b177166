import { signal } from '@preact/signals'
import type { Point } from '../../../render/board-camera.ts'
import type { SpeciesId } from '../species.ts'
import { cellsAlong } from './geometry.ts'
import type { EcosystemSession } from './lab.ts'

export type PaintTool = SpeciesId | 'eraser'

/** Turns strokes on the board into `place` and `erase` lines. */
export class Painter {
  readonly tool = signal<PaintTool | undefined>()
  readonly radius = signal(0)
  private readonly waiting = new Set<string>()
  private isSending = false

  constructor(private readonly session: EcosystemSession) {}

  /** There is only ever one human to place. */
  get reach(): number {
    return this.tool.value === 'human' ? 0 : this.radius.value
  }

  /** Both ends are in board units. */
  stroke(from: Point, to: Point): void {
    this.dab(cellsAlong(from, to, Math.max(1, this.reach) / 2, this.session.latest.frame.hud.grid))
  }

  dab(cells: readonly Point[]): void {
    const { latest, isWatching } = this.session
    const tool = this.tool.value
    if (!tool || isWatching.value) return
    const verb = tool === 'eraser' ? 'erase' : `place ${tool}`
    for (const { x, y } of cells) {
      const isOnBoard = x >= 0 && y >= 0 && x < latest.frame.width && y < latest.frame.height
      if (isOnBoard) this.waiting.add(`${verb} ${x} ${y}${this.reach > 0 ? ` ${this.reach}` : ''}`)
    }
    // A failure is already on screen as the session's fault.
    if (!this.isSending) this.send().catch(() => {})
  }

  /** All that waits goes in one call, because each answer is a picture of the whole board. */
  private async send(): Promise<void> {
    const { session, waiting } = this
    this.isSending = true
    while (waiting.size > 0) {
      const lines = [...waiting]
      waiting.clear()
      await session.exchange((spare) => session.host.call('edit', lines, spare))
      if (session.latest.outcome === 'free') session.sound('paint')
    }
    this.isSending = false
  }
}
