import { addComponent, Not, removeComponent } from 'bitecs'
import { grid, query } from 'myriad-arcade/engine'
import { activeCell, boardOf, cellOf } from '../cast.ts'
import type { MazeWorld } from '../components.ts'
import { canWalk, chaseStep, patrolStep, STAY } from '../steps.ts'

/** Each ghost takes the step that it has shown, unless something has since got in the way. */
export function walking(world: MazeWorld): void {
  const { position, nextStep } = world.components
  const walkers = query(world, [position, nextStep])
  if (walkers.length === 0) return
  const board = boardOf(world)
  for (const id of walkers) {
    const direction = nextStep.direction[id]
    removeComponent(world, id, nextStep)
    if (!canWalk(board, cellOf(world, id), direction)) continue
    position.x[id] += grid.STEP_X[direction]
    position.y[id] += grid.STEP_Y[direction]
  }
}

/** Each patrol settles on its next step: straight on, or back the way it came. */
export function patrolling(world: MazeWorld): void {
  const { position, patrol } = world.components
  const patrols = query(world, [position, patrol])
  if (patrols.length === 0) return
  const board = boardOf(world)
  for (const id of patrols) {
    const direction = patrolStep(board, cellOf(world, id), patrol.heading[id])
    if (direction !== STAY) patrol.heading[id] = direction
    plan(world, id, direction)
  }
}

/** Each chaser settles on its next step, toward where the active clone is now. */
export function chasing(world: MazeWorld): void {
  const { position, chaser, patrol } = world.components
  const chasers = query(world, [position, chaser, Not(patrol)])
  if (chasers.length === 0) return
  const board = boardOf(world)
  const quarry = activeCell(world)
  for (const id of chasers) plan(world, id, chaseStep(board, cellOf(world, id), quarry))
}

function plan(world: MazeWorld, id: number, direction: number): void {
  const { nextStep } = world.components
  if (direction === STAY) removeComponent(world, id, nextStep)
  else {
    addComponent(world, id, nextStep)
    nextStep.direction[id] = direction
  }
}
