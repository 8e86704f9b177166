import { type Checkpoint, countEntities, grid, Random, type Simulation } from 'myriad-arcade/engine'
import { cellOf, playerOf, playersOf } from './board.ts'
import { explorer, wander } from './bots/explorer.ts'
import { safestMove } from './bots/foresight.ts'
import { KnownMap } from './bots/known-map.ts'
import { moveToward } from './commands.ts'
import { type MonsterWorld, WALL } from './components.ts'

/** Tries at getting from a shuffle to the next scene unharmed, before it is given up as a dead end. */
const TRIES_PER_LEG = 12
/** Rounds of those tries at a leg that cannot be taken back, before a life is spent on it. */
const FIRST_ROUNDS_PER_LIFE = 8
/** How many legs can be taken back. Each holds a snapshot. */
const MAX_OPEN_LEGS = 4
const LONGEST_DETOUR = 40
const MAX_TRIES = 40_000
/** Bounds the search in a huge world. Counted in entities moved and cells restored. */
const MAX_WORK = 4_000_000_000
/** With the hunter, each move searches the whole maze several times. This is the work for each cell. */
const HUNT_WORK = 20

/**
 * A winning script, found by rehearsal. A leg runs from one shuffle to the next scene. One that costs a life is taken
 * back and tried with a detour, which changes both the timing and the dice. At a dead end, so is the leg before.
 */
export function solve(simulation: Simulation<MonsterWorld>): string[] | undefined {
  const rehearsal = new Rehearsal(simulation)
  const script: string[] = []
  const opening = simulation.checkpoint()
  let open = [{ start: opening, movesBefore: 0, rounds: 0 }]
  let roundsPerLife = FIRST_ROUNDS_PER_LIFE
  while (!rehearsal.isExhausted) {
    const leg = open[open.length - 1]
    const { moves, isHarmless, isLevelPassed } = rehearsal.playLeg(leg.start, leg.rounds++ === 0)
    const isWorthALife = open.length === 1 && leg.rounds >= roundsPerLife && simulation.world.status !== 'lost'
    if (isHarmless || isWorthALife) {
      script.length = leg.movesBefore
      for (const move of moves) script.push(move)
      if (simulation.world.status === 'won') return script
      open = isHarmless && !isLevelPassed ? open.slice(1 - MAX_OPEN_LEGS) : []
      open.push({ start: simulation.checkpoint(), movesBefore: script.length, rounds: 0 })
    } else if (open.length > 1) {
      open.pop()
    } else if (leg.rounds >= 2 * roundsPerLife) {
      // The lives were spent too freely.
      roundsPerLife *= 2
      open = [{ start: opening, movesBefore: 0, rounds: 1 }]
    }
  }
  return undefined
}

class Rehearsal {
  private readonly random = new Random('solve')
  private tries = 0
  private work = 0
  private survey?: { known: KnownMap; toExit: Int32Array }

  constructor(private readonly simulation: Simulation<MonsterWorld>) {}

  get isExhausted(): boolean {
    return this.tries >= MAX_TRIES || this.work >= MAX_WORK
  }

  /** Leaves the simulation where the first harmless try ends, or else the last. */
  playLeg(start: Checkpoint, isNew: boolean): { moves: string[]; isHarmless: boolean; isLevelPassed: boolean } {
    const { simulation, random } = this
    for (let attempt = 1; ; attempt++) {
      simulation.resume(start)
      const { world } = simulation
      const { lives } = world.values
      const detour = isNew && attempt === 1 ? 0 : random.below(LONGEST_DETOUR)
      // The hunter can hold the only way out, and no walk then gets past it without the bot's flares and hiding.
      const moves = world.config.hunter && attempt % 2 === 0 ? this.explore(detour) : this.walk(detour)
      this.tries++
      this.work +=
        world.board.length +
        moves.length * (world.config.hunter ? HUNT_WORK * world.board.length : countEntities(world))
      const isHarmless = world.values.lives === lives
      if (isHarmless || attempt === TRIES_PER_LEG || this.isExhausted) {
        return { moves, isHarmless, isLevelPassed: world.status === 'won' }
      }
    }
  }

  /** Heads for the exit until a scene is raised, with `detour` random moves somewhere on the way. */
  private walk(detour: number): string[] {
    const { simulation, random } = this
    const { world } = simulation
    const { known, toExit } = this.surveyOf(world)
    const here = (): number => cellOf(world, playersOf(world)[0])
    const distance = toExit[here()]
    const detourStart = random.below(random.below(distance) + 1)
    // Dodging could go on for ever, so in the end it walks straight on, whatever comes.
    const cautiousMoves = 2 * (distance + detour)
    const moves: string[] = []
    // The solver knows the maze, and so has no use for light.
    if (world.config.hunter && !world.values.isDark && simulation.send('lamp') === 'free') moves.push('lamp')
    do {
      const isStraying = moves.length >= detourStart && moves.length < detourStart + detour
      let move = isStraying ? wander(random) : moveToward(playerOf(world).facing, grid.downhill(world, toExit, here()))
      if (moves.length < cautiousMoves) {
        known.look()
        move = safestMove(known, move, random, false)
      }
      if (simulation.send(move) === 'turn') moves.push(move)
    } while (world.reply === '')
    return moves
  }

  /** Lets the bot play until a scene is raised, after `detour` random moves. */
  private explore(detour: number): string[] {
    const { simulation, random } = this
    const { world } = simulation
    const bot = explorer(random)
    const moves: string[] = []
    do {
      const isStraying = moves.length < detour || moves.length > world.board.length
      const line = (isStraying ? undefined : bot(world)) ?? wander(random)
      if (simulation.send(line) !== 'none') moves.push(line)
    } while (world.reply === '')
    return moves
  }

  private surveyOf(world: MonsterWorld): { known: KnownMap; toExit: Int32Array } {
    if (this.survey?.known.world !== world) {
      const toExit = grid.distancesFrom(world, [world.exit], (cell) => world.layers.terrain[cell] !== WALL)
      this.survey = { known: new KnownMap(world), toExit }
    }
    return this.survey
  }
}
