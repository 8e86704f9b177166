import { addComponent, removeComponent } from 'bitecs'
import { emit, query } from 'myriad-arcade/engine'
import { canEnter } from '../board.ts'
import { activate, boardOf } from '../cast.ts'
import type { MazeWorld } from '../components.ts'

/** The active clone takes the step that it intends, if the way is clear. */
export function movement(world: MazeWorld): void {
  const { position, intent, active, arrived } = world.components
  for (const id of query(world, [position, intent, active])) {
    if (intent.dx[id] === 0 && intent.dy[id] === 0) continue
    const x = position.x[id] + intent.dx[id]
    const y = position.y[id] + intent.dy[id]
    intent.dx[id] = intent.dy[id] = 0
    if (!canEnter(boardOf(world), x, y)) continue
    position.x[id] = x
    position.y[id] = y
    addComponent(world, id, arrived)
    emit(world, 'step', x, y)
  }
}

/** The chosen clone becomes the active one. */
export function switching(world: MazeWorld): void {
  const { position, chosen } = world.components
  for (const id of query(world, [position, chosen])) {
    removeComponent(world, id, chosen)
    activate(world, id)
    emit(world, 'switch', position.x[id], position.y[id])
  }
}

/** In real time, each ghost move gives the player a fresh allowance of steps. */
export function refillSteps(world: MazeWorld): void {
  world.values.stepsSinceTick = 0
}
