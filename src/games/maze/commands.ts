import { TICK } from '../../engine/simulation/command-log.ts'
import { emit } from '../../engine/simulation/events.ts'
import type { Outcome } from '../../engine/simulation/game.ts'
import { unknownCommand, wordsOf } from '../../engine/simulation/input-line.ts'
import { STEP_X, STEP_Y } from '../../engine/space/grid.ts'
import { activate, activeClone } from './clones.ts'
import { type MazeWorld, NO_CLONE } from './components.ts'
import { collision } from './systems/collision.ts'
import { canEnter, movement } from './systems/movement.ts'

export type MazeCommand =
  { kind: 'step'; direction: number } | { kind: 'select'; x: number; y: number } | { kind: 'wait' | 'next' }

/** In the order of `STEP_X` and `STEP_Y`. */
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

/** The player's half of a turn. It is settled before any ghost moves, so the two can never swap cells. */
export function act(world: MazeWorld, command: MazeCommand): Outcome {
  const { values, config } = world
  if (values.activeClone === NO_CLONE) return switchClone(world, command) ? 'free' : 'none'
  const realTime = config.mode === 'realtime'
  // Only the clock moves ghosts in real time. If waiting did, it would also buy the player more steps.
  if (realTime && (command.kind === 'wait' || isOutOfSteps(world))) return 'none'

  const acted =
    command.kind === 'step' ? step(world, command.direction) : command.kind === 'wait' || switchClone(world, command)
  if (!acted) return 'none'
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

export function selectLine({ width }: MazeWorld, cell: number): string {
  return `select ${cell % width} ${Math.floor(cell / width)}`
}

function step(world: MazeWorld, direction: number): boolean {
  const clone = activeClone(world) as number
  const { position, intent } = world.components
  if (!canEnter(world, position.x[clone] + STEP_X[direction], position.y[clone] + STEP_Y[direction])) {
    emit(world, 'bump', position.x[clone], position.y[clone])
    return false
  }
  intent.dx[clone] = STEP_X[direction]
  intent.dy[clone] = STEP_Y[direction]
  movement(world)
  collision(world)
  return true
}

function switchClone(world: MazeWorld, command: MazeCommand): boolean {
  const { x, y } = world.components.position
  const clones = world.pools.clones.list()
  const current = world.values.activeClone
  let index = NO_CLONE
  if (command.kind === 'next') index = (current + 1) % clones.length
  if (command.kind === 'select') index = clones.findIndex((id) => x[id] === command.x && y[id] === command.y)
  if (index === NO_CLONE || index === current) return false
  activate(world, index)
  emit(world, 'switch', x[clones[index]], y[clones[index]])
  return true
}
