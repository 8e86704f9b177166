import { signal } from '@preact/signals'
import { grid } from 'myriad-arcade/engine'
import type { Point } from 'myriad-arcade/phaser'
import { notify } from 'myriad-arcade/ui'
import { cellsAlong } from './geometry.ts'
import type { EcosystemSession } from './instruments.ts'

/** A species' id, or the eraser, whose name no species can have. */
export const ERASER = '-'

interface Stroke {
  waiting: Set<string>
  hasChanged: boolean
  isOver: boolean
  /** Why its last line changed nothing. */
  refusal: string
}

/** Turns strokes on the board into `place`, `cover` and `erase` lines. */
export class Painter {
  readonly tool = signal<string | undefined>()
  readonly radius = signal(0)
  /** `place` fills only empty cells, and `cover` takes the place of whoever is there. */
  verb: 'place' | 'cover' = 'place'
  /** Oldest first. Each stays until it is over and all of it has been sent. */
  private readonly strokes: Stroke[] = []
  private isSending = false

  constructor(private readonly session: EcosystemSession) {}

  /** There is only ever one human to place, and a scenario allows a cell at a time. */
  get reach(): number {
    return this.tool.value === 'human' || this.session.latest.frame.hud.scenario ? 0 : this.radius.value
  }

  /** Whether the lines that are being answered carry on a stroke that has changed the world already. */
  get isMidStroke(): boolean {
    return this.isSending && this.strokes[0].hasChanged
  }

  /** Both ends are in board units. A stroke begins where they are the same point, and goes on until `lift`. */
  drag(from: Point, to: Point): void {
    const { grid, scenario } = this.session.latest.frame.hud
    // A slip of the hand must not spend a scenario's placements.
    if (scenario && from !== to) return
    this.dab(cellsAlong(from, to, Math.max(1, this.reach) / 2, grid))
  }

  dab(cells: readonly Point[]): void {
    const tool = this.tool.value
    if (!tool) return
    const verb = tool === ERASER ? 'erase' : `${this.verb} ${tool}`
    const onBoard = cells.filter(({ x, y }) => grid.isInside(this.session.latest.frame, x, y))
    this.add(onBoard.map(({ x, y }) => `${verb} ${x} ${y}${this.reach > 0 ? ` ${this.reach}` : ''}`))
  }

  /** Adds lines that take no turn to the stroke under way, or begins one with them. */
  add(lines: readonly string[]): void {
    if (this.session.isWatching.value || lines.length === 0) return
    if (this.strokes.at(-1)?.isOver !== false)
      this.strokes.push({ waiting: new Set(), hasChanged: false, isOver: false, refusal: '' })
    for (const line of lines) this.strokes[this.strokes.length - 1].waiting.add(line)
    this.flush()
  }

  lift(): void {
    for (const stroke of this.strokes) stroke.isOver = true
    this.flush()
  }

  private flush(): void {
    // A failure is already on screen as the session's fault.
    if (!this.isSending) this.send().catch(() => this.strokes.splice(0))
  }

  /** All of a stroke that waits goes in one call, because each answer is a picture of the whole board. */
  private async send(): Promise<void> {
    const { session, strokes } = this
    this.isSending = true
    try {
      while (strokes.length > 0 && (strokes[0].waiting.size > 0 || strokes[0].isOver)) {
        const [stroke] = strokes
        const lines = [...stroke.waiting]
        stroke.waiting.clear()
        if (lines.length === 0) {
          if (!stroke.hasChanged && stroke.refusal) notify(stroke.refusal)
          strokes.shift()
          continue
        }
        await session.exchange((spare) => session.host.call('edit', lines, spare))
        stroke.refusal = session.latest.reply
        stroke.hasChanged ||= session.latest.outcome === 'free'
        if (session.latest.outcome === 'free') session.sound('paint')
      }
    } finally {
      this.isSending = false
    }
  }
}
