/** One stat over several runs. */
export interface Spread {
  runs: number
  mean: number
  /** The sample's standard deviation, which a single run does not have. */
  deviation?: number
  least: number
  most: number
}

/** The spread of any number of figures, in constant memory (Welford's method). */
export class Tally {
  private runs = 0
  private mean = 0
  private squares = 0
  private least = Infinity
  private most = -Infinity

  add(figure: number): void {
    if (Number.isFinite(figure)) this.take(1, figure, 0, figure, figure)
  }

  merge(other: Tally | undefined): this {
    if (other?.runs) this.take(other.runs, other.mean, other.squares, other.least, other.most)
    return this
  }

  get spread(): Spread | undefined {
    const { runs, mean, squares, least, most } = this
    if (runs === 0) return undefined
    return { runs, mean, deviation: runs > 1 ? Math.sqrt(squares / (runs - 1)) : undefined, least, most }
  }

  private take(runs: number, mean: number, squares: number, least: number, most: number): void {
    const gap = mean - this.mean
    const share = runs / (this.runs + runs)
    this.squares += squares + gap * gap * this.runs * share
    this.mean += gap * share
    this.runs += runs
    this.least = Math.min(this.least, least)
    this.most = Math.max(this.most, most)
  }
}

/** A tally for each stat, under each of some numbers. */
export class Tallies extends Map<number, Tally[]> {
  add(key: number, figures: readonly number[]): void {
    const tallies = this.get(key) ?? figures.map(() => new Tally())
    this.set(key, tallies)
    for (let stat = 0; stat < figures.length; stat++) tallies[stat].add(figures[stat])
  }
}
