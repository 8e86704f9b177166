import type { Board } from './board.ts'
import type { KindSet } from './traits.ts'

/** What the margin holds, and every cell if there is nothing to find. */
const FAR = 0xffff

/** The smaller, without a branch that the processor could not predict. */
const least = (one: number, other: number): number => other + ((one - other) & ((one - other) >> 31))

/**
 * Fills `map` with each cell's steps to the nearest of the wanted. Nothing blocks the way, so a sweep down the board and
 * one back up find every shortest way that does not wrap. They read memory in order, which a flood cannot.
 */
export function mapDistances(map: Uint16Array, board: Board, kinds: Uint8Array, wanted: KindSet): void {
  for (let cell = 0; cell < kinds.length; cell++) map[cell] = (wanted[kinds[cell]] - 1) & FAR
  const { width, height, stepsToRowAbove } = board
  do {
    for (let y = 0; y < height; y++) sweepRow(map, board.cellAt(0, y), width, 1, stepsToRowAbove)
    for (let y = height - 1; y >= 0; y--) sweepRow(map, board.cellAt(width - 1, y), width, -1, stepsToRowAbove)
  } while (board.wraps && crossEdges(map, board))
}

/** Each cell learns from the one before it, and from its neighbours in the row before. `way` is -1 to go backwards. */
function sweepRow(map: Uint16Array, start: number, width: number, way: number, steps: readonly number[]): void {
  const first = way * steps[0]
  const middle = way * steps[steps.length >> 1]
  const last = way * steps[steps.length - 1]
  let before = FAR
  for (let cell = start, end = start + way * width; cell !== end; cell += way) {
    const rowBefore = least(least(map[cell + first], map[cell + middle]), map[cell + last])
    before = least(least(map[cell], rowBefore + 1), before + 1)
    map[cell] = before
  }
}

/** Lets each cell on an edge learn from across it, and returns whether any did. */
function crossEdges(map: Uint16Array, board: Board): boolean {
  const { width, height } = board
  let hasLearnt = false
  for (let y = 0; y < height; y++) {
    const gap = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1)
    for (let x = 0; x < width; x += gap) {
      const cell = board.cellAt(x, y)
      for (const step of board.stepsFrom(cell)) {
        if (map[cell + step] + 1 >= map[cell]) continue
        map[cell] = map[cell + step] + 1
        hasLearnt = true
      }
    }
  }
  return hasLearnt
}
