import { addComponent } from 'bitecs'
import { type Commands, emit, grid, type Outcome } from 'myriad-arcade/engine'
import { canEnter } from './board.ts'
import { activeClone, activePlace, boardOf, clonesOf } from './cast.ts'
import type { MazeWorld } from './components.ts'

/** In the order of `grid.STEP_X` and `grid.STEP_Y`. */
export const DIRECTIONS = ['up', 'right', 'down', 'left']

/** Each is refused if it cannot be carried out, and otherwise leaves an intent for the systems. */
export const commands: Commands<MazeWorld> = {
  up: { run: (world) => step(world, 'up') },
  down: { run: (world) => step(world, 'down') },
  left: { run: (world) => step(world, 'left') },
  right: { run: (world) => step(world, 'right') },
  // Only the clock moves ghosts in real time. If waiting did, it would also buy the player more steps.
  wait: { run: (world) => move(world, () => world.config.mode !== 'realtime') },
  select: {
    args: 'X Y',
    check: (_, ...words) => words.every((word) => /^-?\d+$/.test(word)),
    run(world, column, row): Outcome {
      const { x, y } = world.components.position
      return switchTo(
        world,
        clonesOf(world).find((id) => x[id] === Number(column) && y[id] === Number(row)),
      )
    },
  },
  next: {
    run(world): Outcome {
      const clones = clonesOf(world)
      return switchTo(world, clones[(activePlace(world) + 1) % clones.length])
    },
  },
}

function step(world: MazeWorld, direction: string): Outcome {
  return move(world, (clone) => aim(world, clone, DIRECTIONS.indexOf(direction)))
}

/** Choosing the first clone is no move. */
function switchTo(world: MazeWorld, clone: number | undefined): Outcome {
  if (activeClone(world) !== undefined) return move(world, () => choose(world, clone))
  return choose(world, clone) ? 'free' : 'none'
}

/** Counts a move, if the player may make one and `attempt` succeeds. */
function move(world: MazeWorld, attempt: (clone: number) => boolean): Outcome {
  const clone = activeClone(world)
  if (clone === undefined || isOutOfSteps(world) || !attempt(clone)) return 'none'
  world.values.moves++
  if (world.config.mode !== 'realtime') return 'turn'
  world.values.stepsSinceTick++
  return 'free'
}

/** Whether the player must let the clock tick before moving again. */
export function isOutOfSteps({ config, values }: MazeWorld): boolean {
  return config.mode === 'realtime' && values.stepsSinceTick >= config.stepsPerTick
}

/** The line that stands still while the ghosts move. */
export function idleLine({ config }: MazeWorld): string {
  return config.mode === 'realtime' ? 'tick' : 'wait'
}

export function selectLine(world: MazeWorld, cell: number): string {
  return `select ${grid.xOf(world, cell)} ${grid.yOf(world, cell)}`
}

function aim(world: MazeWorld, clone: number, direction: number): boolean {
  const { position, intent } = world.components
  if (
    !canEnter(boardOf(world), position.x[clone] + grid.STEP_X[direction], position.y[clone] + grid.STEP_Y[direction])
  ) {
    emit(world, 'bump', position.x[clone], position.y[clone])
    return false
  }
  intent.dx[clone] = grid.STEP_X[direction]
  intent.dy[clone] = grid.STEP_Y[direction]
  return true
}

function choose(world: MazeWorld, clone: number | undefined): boolean {
  if (clone === undefined || clone === activeClone(world)) return false
  addComponent(world, clone, world.components.chosen)
  return true
}
