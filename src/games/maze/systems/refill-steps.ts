import type { MazeWorld } from '../components.ts'

/** In real time, each ghost move gives the player a fresh allowance of steps. */
export function refillSteps(world: MazeWorld): void {
  world.values.stepsSinceTick = 0
}
