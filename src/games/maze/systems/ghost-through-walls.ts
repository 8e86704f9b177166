import { EXIT, type MazeWorld, PASSIVE_CLONE, WALL } from '../components.ts'

const DRIFT_X = Int8Array.of(-1, 0, 1, -1, 0, 1, -1, 0, 1)
const DRIFT_Y = Int8Array.of(-1, -1, -1, 0, 0, 0, 1, 1, 1)

/** Every ghost drifts to one of the nine cells around and under it. Exits and passive clones turn it back. */
export function ghostThroughWalls(world: MazeWorld): void {
  const { width, height, obstacles, random } = world
  const { x, y } = world.components.position
  const { ids, count } = world.pools.ghosts
  const barriers = EXIT | PASSIVE_CLONE | (world.config.ghostsThroughWalls ? 0 : WALL)
  for (let index = 0; index < count; index++) {
    const ghost = ids[index]
    const drift = random.below(9)
    const toX = x[ghost] + DRIFT_X[drift]
    const toY = y[ghost] + DRIFT_Y[drift]
    if (toX < 0 || toY < 0 || toX >= width || toY >= height || obstacles[toY * width + toX] & barriers) continue
    x[ghost] = toX
    y[ghost] = toY
  }
}
