const POINTS_PER_LEVEL = 1000
/** A level passed in fewer moves than this earns a point for each one spared. */
const MOVES_ALLOWED = 500
/** For each life that is left at daybreak. */
export const POINTS_PER_LIFE = 250

export function pointsForLevel(moves: number): number {
  return POINTS_PER_LEVEL + Math.max(0, MOVES_ALLOWED - moves)
}
