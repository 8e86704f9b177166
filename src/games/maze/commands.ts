import { addComponent } from 'bitecs'
import { emit, grid, type Outcome, TICK, unknownCommand, wordsOf } from 'myriad-arcade/engine'
import { canEnter } from './board.ts'
import { activeClone, boardOf, clonesOf } from './cast.ts'
import type { MazeWorld } from './components.ts'

type MazeCommand =
  { kind: 'step'; direction: number } | { kind: 'select'; x: number; y: number } | { kind: 'wait' | 'next' }

/** In the order of `grid.STEP_X` and `grid.STEP_Y`. */
export const DIRECTIONS = ['up', 'right', 'down', 'left']
export const USAGES = ['up', 'down', 'left', 'right', 'wait', 'select X Y', 'next']

export function parse(_world: MazeWorld, line: string): MazeCommand {
  const [verb, ...rest] = wordsOf(line)
  if (rest.length === 0 && DIRECTIONS.includes(verb)) return { kind: 'step', direction: DIRECTIONS.indexOf(verb) }
  if (rest.length === 0 && (verb === 'wait' || verb === 'next')) return { kind: verb }
  if (verb === 'select' && rest.length === 2 && rest.every((word) => /^-?\d+$/.test(word))) {
    return { kind: 'select', x: Number(rest[0]), y: Number(rest[1]) }
  }
  throw unknownCommand(line, USAGES)
}

/** Refuses a command that cannot be carried out, and leaves any other as an intent for the systems. */
export function act(world: MazeWorld, command: MazeCommand): Outcome {
  const { values, config } = world
  const clone = activeClone(world)
  if (clone === undefined) return choose(world, command) ? 'free' : 'none'
  const realTime = config.mode === 'realtime'
  // Only the clock moves ghosts in real time. If waiting did, it would also buy the player more steps.
  if (realTime && (command.kind === 'wait' || isOutOfSteps(world))) return 'none'

  const isAccepted =
    command.kind === 'step' ? aim(world, clone, command.direction) : command.kind === 'wait' || choose(world, command)
  if (!isAccepted) return 'none'
  values.moves++
  if (!realTime) return 'turn'
  values.stepsSinceTick++
  return 'free'
}

/** Whether the player must let the clock tick before moving again. */
export function isOutOfSteps({ config, values }: MazeWorld): boolean {
  return config.mode === 'realtime' && values.stepsSinceTick >= config.stepsPerTick
}

/** The line that stands still while the ghosts move. */
export function idleLine({ config }: MazeWorld): string {
  return config.mode === 'realtime' ? TICK : 'wait'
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

function choose(world: MazeWorld, command: MazeCommand): boolean {
  const { position, chosen } = world.components
  const clones = clonesOf(world)
  let clone: number | undefined
  if (command.kind === 'next') clone = clones[(world.values.activeClone + 1) % clones.length]
  if (command.kind === 'select')
    clone = clones.find((id) => position.x[id] === command.x && position.y[id] === command.y)
  if (clone === undefined || clone === activeClone(world)) return false
  addComponent(world, clone, chosen)
  return true
}
