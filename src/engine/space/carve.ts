import type { Random } from '../random.ts'
import { type GridSize, STEP_X, STEP_Y } from './grid.ts'

/**
 * A maze of 1 for wall and 0 for floor, in which all floor is connected. Its rooms lie on odd coordinates inside
 * a border, and `loopShare` of the walls between them are then opened, so that there is more than one way round.
 * Both sides must be at least 3.
 */
export function carveMaze({ width, height }: GridSize, random: Random, loopShare: number): Uint8Array {
  const walls = new Uint8Array(width * height).fill(1)
  const isRoom = (x: number, y: number): boolean => x > 0 && y > 0 && x < width - 1 && y < height - 1
  const trail = new Int32Array((width >> 1) * (height >> 1))
  const choices = new Int32Array(4)
  let depth = 1
  trail[0] = width + 1
  walls[trail[0]] = 0
  while (depth > 0) {
    const cell = trail[depth - 1]
    const x = cell % width
    const y = (cell - x) / width
    let choiceCount = 0
    for (let direction = 0; direction < 4; direction++) {
      const step = STEP_Y[direction] * width + STEP_X[direction]
      if (isRoom(x + 2 * STEP_X[direction], y + 2 * STEP_Y[direction]) && walls[cell + 2 * step])
        choices[choiceCount++] = step
    }
    if (choiceCount === 0) {
      depth--
      continue
    }
    const step = choices[random.below(choiceCount)]
    walls[cell + step] = 0
    walls[cell + 2 * step] = 0
    trail[depth++] = cell + 2 * step
  }
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1 + (y % 2); x < width - 1; x += 2) if (random.chance(loopShare)) walls[y * width + x] = 0
  }
  return walls
}
