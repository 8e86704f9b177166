/** Which stretches of the game's log Undo takes back whole: a brush stroke, a form's changes, a tuned key. */
export class Strokes {
  /** The position at which each began, by the one at which it ended. */
  private readonly starts = new Map<number, number>()

  constructor(private position: number) {}

  /** Hears where the log stands after Undo or Redo. */
  travel(position: number): void {
    this.position = position
  }

  /** Hears of steps that were played. Those that took no turn are a stroke, or more of the one just before. */
  record(position: number, kind: 'turns' | 'stroke' | 'sameStroke'): void {
    const from = this.position
    if (position === from) return
    this.position = position
    for (const end of this.starts.keys()) if (end > from) this.starts.delete(end)
    if (kind === 'turns') return
    this.starts.set(position, (kind === 'sameStroke' ? this.starts.get(from) : undefined) ?? from)
  }

  get undoLine(): string {
    const start = this.starts.get(this.position)
    return start === undefined ? 'undo' : `undo ${this.position - start} steps`
  }
}
