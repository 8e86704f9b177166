import { activePlace, cloneCells, NO_CLONE } from '../cast.ts'
import { idleLine } from '../commands.ts'
import type { MazeWorld } from '../components.ts'
import {
  compareScores,
  type ExitDistance,
  leaderOf,
  type Move,
  measureExits,
  type Party,
  stepsOf,
  switchesOf,
  switchTo,
} from '../routes.ts'
import { Forecast, type Haunting } from './forecast.ts'

interface Trail {
  line: string
  before?: Trail
}

/** One way that the game could stand. */
interface Future {
  party: Party
  haunting: Haunting
  trail?: Trail
  /** Steps to an exit, for the leading clone and then for the active one. */
  scores: number[]
}

/** How many futures to follow at once, and whether they may change clones. */
interface Pass {
  breadth: number
  switches: boolean
}

/** Cheapest first. Futures without a switch all share one haunting, which matters among a million ghosts. */
const PASSES: readonly Pass[] = [
  { breadth: 16, switches: false },
  { breadth: 512, switches: false },
  { breadth: 64, switches: true },
  { breadth: 1024, switches: true },
  { breadth: 16_384, switches: true },
]
const STRAIGHT_THERE: Pass = { breadth: 1, switches: false }

/** Work is counted in ghost moves rather than seconds, so that every machine gives the same answer. */
const WORK_BUDGET = 3e9
const WORK_PER_FUTURE = 1500
/** Bounds the memory of one tick's hauntings, at four bytes a ghost. */
const MAX_GHOSTS_HELD = 16_000_000
const MAX_OPENINGS = 64
/** A pass that has not won in this many ticks, plus four for each step of the way, is stuck. */
const PATIENCE_TICKS = 1000

/**
 * Input lines that win among drifters alone. The dice are part of the world, so the search knows where they will be.
 * It goes forward a tick at a time, keeping the futures nearest an exit, and tries again more broadly if all die.
 */
export function dodge(world: MazeWorld): string[] | undefined {
  const search = new Search(world)
  for (const pass of search.isHarmless ? [STRAIGHT_THERE] : PASSES) {
    const won = search.run(pass)
    if (won) return linesOf(won.trail)
  }
  return undefined
}

class Search {
  readonly isHarmless: boolean
  private readonly forecast: Forecast
  private readonly toExit: ExitDistance
  private futureWork = 0

  constructor(private readonly world: MazeWorld) {
    this.forecast = new Forecast(world)
    this.isHarmless = world.config.endless || this.forecast.drifters === 0
    this.toExit = measureExits(world)
  }

  run(pass: Pass): Future | undefined {
    const { config, values } = this.world
    let futures = this.openings(pass)
    const distance = futures[0].scores[0]
    if (distance === Infinity) return undefined
    const actionsPerTick = config.mode === 'realtime' ? config.stepsPerTick : 1
    for (let tick = 0; tick < PATIENCE_TICKS + 4 * distance && futures.length > 0 && !this.isSpent; tick++) {
      const moved = this.movePlayer(futures, actionsPerTick - (tick === 0 ? values.stepsSinceTick : 0), pass)
      if (moved[0].scores[0] === 0) return moved[0]
      futures = this.moveGhosts(moved, new Set(futures), pass)
    }
    return undefined
  }

  private get isSpent(): boolean {
    return !this.isHarmless && this.forecast.work + this.futureWork > WORK_BUDGET
  }

  private openings({ switches }: Pass): Future[] {
    const { world, toExit } = this
    const party = { cells: cloneCells(world), active: activePlace(world) }
    const lead = toExit(party.cells[leaderOf(party, toExit)])
    const start = { party, haunting: this.forecast.now, scores: [lead, toExit(party.cells[party.active])] }
    if (party.active !== NO_CLONE) return [start]
    const nearestFirst = [...party.cells.keys()].sort((one, other) =>
      compareScores([toExit(party.cells[one])], [toExit(party.cells[other])]),
    )
    const choices = nearestFirst.slice(0, switches ? MAX_OPENINGS : 1)
    return choices.map((index) => this.follow(start, switchTo(world, party, index)))
  }

  /** Every future that up to `actions` steps or switches lead to, best first. */
  private movePlayer(futures: Future[], actions: number, pass: Pass): Future[] {
    const found = new Map(futures.map((future) => [keyOf(future.haunting, future.party), future]))
    let newest = futures
    for (let action = 0; action < actions; action++) {
      const reached: Future[] = []
      for (const future of newest) {
        if (this.isSpent) break
        for (const move of this.movesFrom(future, pass)) {
          if (this.isSpent) break
          const key = keyOf(future.haunting, move.party)
          if (found.has(key) || this.isCaught(future.haunting, move.party)) continue
          const next = this.follow(future, move)
          if (next.scores[0] === 0) return [next]
          found.set(key, next)
          reached.push(next)
        }
      }
      newest = ranked(reached).slice(0, pass.breadth)
    }
    return ranked([...found.values()])
  }

  private movesFrom({ party, scores: [lead, own] }: Future, { switches }: Pass): Move[] {
    const { world, toExit } = this
    if (switches) return [...stepsOf(world, party), ...switchesOf(world, party)]
    // A game taken up in the middle may have the wrong clone active.
    if (this.isHarmless && own > lead) return [switchTo(world, party, leaderOf(party, toExit))]
    return stepsOf(world, party)
  }

  /** The best futures that survive the ghosts' move. Those in `idle` have not acted since the last one. */
  private moveGhosts(futures: Future[], idle: Set<Future>, { breadth }: Pass): Future[] {
    const { world } = this
    const hauntings = new Map<string, Haunting>()
    const survivors: Future[] = []
    for (const future of futures) {
      if (survivors.length === breadth || hauntings.size * this.forecast.drifters > MAX_GHOSTS_HELD) break
      const { party, trail } = future
      const passiveCells = party.cells.toSpliced(party.active, 1)
      const key = `${future.haunting.id}:${passiveCells}`
      const haunting =
        hauntings.get(key) ?? (this.isHarmless ? future.haunting : this.forecast.after(future.haunting, passiveCells))
      hauntings.set(key, haunting)
      if (this.isCaught(haunting, party)) continue
      const needsLine = world.config.mode === 'realtime' || idle.has(future)
      survivors.push({ ...future, haunting, trail: needsLine ? { line: idleLine(world), before: trail } : trail })
    }
    return survivors
  }

  private isCaught(haunting: Haunting, { cells, active }: Party): boolean {
    return !this.isHarmless && this.forecast.isHaunted(haunting, cells[active])
  }

  private follow({ haunting, trail }: Future, { line, party }: Move): Future {
    const { cells, active } = party
    this.futureWork += WORK_PER_FUTURE * (1 + cells.length / 8)
    const scores = [this.toExit(cells[leaderOf(party, this.toExit)]), this.toExit(cells[active])]
    return { party, haunting, trail: { line, before: trail }, scores }
  }
}

function keyOf({ id }: Haunting, { cells, active }: Party): string {
  return `${id}:${active}:${cells}`
}

function ranked(futures: Future[]): Future[] {
  return futures.sort((one, other) => compareScores(one.scores, other.scores))
}

function linesOf(last: Trail | undefined): string[] {
  const lines: string[] = []
  for (let trail = last; trail; trail = trail.before) lines.push(trail.line)
  return lines.reverse()
}
