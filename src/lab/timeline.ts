import { type Spread, Tallies, Tally } from './tally.ts'

/** More than a plot can tell apart. Beyond this many, every other one is dropped. */
const MAX_POINTS = 500

/** The stats of one combination's runs, by tick. Its memory depends on neither the runs nor their length. */
export class Timeline {
  private readonly playing = new Tallies()
  /** Last rows, under the first point that is not before them. */
  private ended = new Tallies()
  private lastTick = 0

  constructor(private stride: number) {}

  add(tick: number, figures: readonly number[], isLast: boolean): void {
    this.lastTick = Math.max(this.lastTick, tick)
    while (this.lastTick > this.stride * MAX_POINTS) this.thin()
    if (isLast) this.ended.add(this.pointFor(tick), figures)
    else if (tick % this.stride === 0) this.playing.add(tick, figures)
  }

  /** A run that has ended keeps its last value. Leaving it out would make the mean that of the survivors. */
  spreads(stat: number): { tick: number; spread?: Spread }[] {
    const endedSoFar = new Tally()
    return Array.from({ length: this.pointFor(this.lastTick) / this.stride + 1 }, (_, index) => {
      const point = index * this.stride
      endedSoFar.merge(this.ended.get(point)?.[stat])
      const { spread } = new Tally().merge(endedSoFar).merge(this.playing.get(point)?.[stat])
      return { tick: Math.min(point, this.lastTick), spread }
    })
  }

  private pointFor(tick: number): number {
    return Math.ceil(tick / this.stride) * this.stride
  }

  private thin(): void {
    this.stride *= 2
    for (const point of this.playing.keys()) if (point % this.stride !== 0) this.playing.delete(point)
    const ended = new Tallies()
    for (const [tick, tallies] of this.ended) {
      const others = ended.get(this.pointFor(tick))
      ended.set(
        this.pointFor(tick),
        tallies.map((tally, stat) => tally.merge(others?.[stat])),
      )
    }
    this.ended = ended
  }
}
