import { emit } from '../../../engine/simulation/events.ts'
import { activeClone } from '../clones.ts'
import { type MazeWorld, PASSIVE_CLONE, WALL } from '../components.ts'

/** The active clone takes the step that it intends, if the way is clear. */
export function movement(world: MazeWorld): void {
  const clone = activeClone(world)
  if (clone === undefined) return
  const { position, intent } = world.components
  const dx = intent.dx[clone]
  const dy = intent.dy[clone]
  intent.dx[clone] = 0
  intent.dy[clone] = 0
  if ((dx === 0 && dy === 0) || !canEnter(world, position.x[clone] + dx, position.y[clone] + dy)) return
  position.x[clone] += dx
  position.y[clone] += dy
  emit(world, 'step', position.x[clone], position.y[clone])
}

export function canEnter({ width, height, obstacles }: MazeWorld, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && (obstacles[y * width + x] & (WALL | PASSIVE_CLONE)) === 0
}
