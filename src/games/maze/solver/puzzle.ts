import { type GridSize, grid } from 'myriad-arcade/engine'
import { type Board, EXIT, type Fitting, NO_CELL, PASSIVE_CLONE, SHUT_DOOR, SOLID } from '../board.ts'
import type { Pieces } from '../pieces.ts'
import { chaseStep, patrolStep, STAY } from '../steps.ts'

/** Where everything that can be foreseen stands. The doors, and each ghost's next step, follow from it. */
export interface Situation {
  /** The active clone's cell, or `NO_CELL` before the opening choice. */
  active: number
  /** In ascending order: clones are alike, so it does not matter which is where. */
  passive: readonly number[]
  /** The cells of the patrols, and then of the chasers. */
  walkers: readonly number[]
  /** One for each patrol. */
  headings: readonly number[]
  /** Moves since the ghosts last moved, in real time. */
  steps: number
}

/** A level without its drifters, as plain data. */
export interface Puzzle extends GridSize {
  terrain: Uint8Array
  plates: readonly Fitting[]
  doors: readonly Fitting[]
  start: Situation
}

interface Pace {
  /** Present in real time, where the ghosts move only on an `idle`. */
  stepsPerTick?: number
  /** A touch does not end the game. */
  isHarmless?: boolean
}

export type Action = { kind: 'step'; direction: number } | { kind: 'select'; cell: number } | { kind: 'idle' }

export interface Transition {
  action: Action
  after: Situation
  ghostsMoved: boolean
}

export function puzzleOf(
  { width, height }: GridSize,
  terrain: Uint8Array,
  pieces: Pieces,
  active: number,
  steps = 0,
): Puzzle {
  const { clones, patrols, chasers, plates, doors } = pieces
  const start = {
    active,
    passive: clones.filter((cell) => cell !== active).sort(ascending),
    walkers: [...patrols.map(({ cell }) => cell), ...chasers],
    headings: patrols.map(({ heading }) => heading),
    steps,
  }
  return { width, height, terrain, plates, doors, start }
}

const STEPS: Action[] = [0, 1, 2, 3].map((direction) => ({ kind: 'step', direction }))
const IDLE: Action = { kind: 'idle' }

/** Plays a turn on a `Situation`, which costs far less than to restore a world and play it. */
export class PuzzleRules {
  private readonly board: Board

  constructor(
    private readonly puzzle: Puzzle,
    private readonly pace: Pace,
  ) {
    this.board = { width: puzzle.width, height: puzzle.height, obstacles: puzzle.terrain.slice() }
  }

  isWon({ active }: Situation): boolean {
    return this.puzzle.terrain[active] === EXIT
  }

  /** Every action that the active clone survives. */
  transitionsFrom(now: Situation): Transition[] {
    const { board } = this
    const { stepsPerTick, isHarmless } = this.pace
    const { active, passive, walkers } = now
    const shutDoors = this.shutDoors(now)
    this.toggle(passive, shutDoors)

    const plans = walkers.map((cell, index) =>
      index < now.headings.length ? patrolStep(board, cell, now.headings[index]) : chaseStep(board, cell, active),
    )
    const headings = now.headings.map((heading, index) => (plans[index] === STAY ? heading : plans[index]))
    const targets = walkers.map((cell, index) =>
      plans[index] === STAY ? cell : grid.neighbour(board, cell, plans[index]),
    )

    const transitions: Transition[] = []
    const offer = (action: Action, cell: number, resting: readonly number[], moved: readonly number[]): void => {
      const ghostsMoved = active !== NO_CELL && (stepsPerTick === undefined || action === IDLE)
      const steps = ghostsMoved || active === NO_CELL ? 0 : now.steps + 1
      const after = { active: cell, passive: resting, walkers: ghostsMoved ? moved : walkers, headings, steps }
      if (isHarmless || (!(walkers.includes(cell) && action !== IDLE) && !after.walkers.includes(cell)))
        transitions.push({ action, after, ghostsMoved })
    }
    // First, so that a script waits where stepping to and fro would do as well.
    if (active !== NO_CELL) offer(IDLE, active, passive, targets)
    if (now.steps < (stepsPerTick ?? 1)) {
      for (let direction = 0; direction < 4 && active !== NO_CELL; direction++) {
        const cell = grid.neighbour(board, active, direction)
        if (cell !== NO_CELL && !(board.obstacles[cell] & SOLID)) offer(STEPS[direction], cell, passive, targets)
      }
      // The clone left behind turns back a ghost that was about to touch it.
      const held = targets.includes(active)
        ? targets.map((to, index) => (to === active ? walkers[index] : to))
        : targets
      passive.forEach((cell, index) => {
        const resting = active === NO_CELL ? passive.toSpliced(index, 1) : passive.with(index, active).sort(ascending)
        offer({ kind: 'select', cell }, cell, resting, held)
      })
    }

    this.toggle(passive, shutDoors)
    return transitions
  }

  shutDoors({ active, passive, walkers }: Situation): number[] {
    const hasClone = (cell: number): boolean => cell === active || passive.includes(cell)
    let held = 0
    for (const { cell, emblem } of this.puzzle.plates) if (hasClone(cell)) held |= 1 << emblem
    const shut: number[] = []
    for (const { cell, emblem } of this.puzzle.doors) {
      if (!(held & (1 << emblem) || hasClone(cell) || walkers.includes(cell))) shut.push(cell)
    }
    return shut
  }

  private toggle(passive: readonly number[], shutDoors: readonly number[]): void {
    for (const cell of passive) this.board.obstacles[cell] ^= PASSIVE_CLONE
    for (const cell of shutDoors) this.board.obstacles[cell] ^= SHUT_DOOR
  }
}

function ascending(one: number, other: number): number {
  return one - other
}
