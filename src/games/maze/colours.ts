export const DEFAULT_COLOURS = {
  active: '#3ee6f0',
  passive: '#4a6cf7',
  ghost: '#f4f0ff',
  exit: '#5fe07a',
  wall: '#6b5ca5',
  floor: '#1d1a33',
}

/** The colour of each sprite. */
export function tintsOf({ active, passive, ghost, exit, wall, floor }: typeof DEFAULT_COLOURS): Record<string, string> {
  return { player: active, passive, ghost, exit, wall, wallTop: wall, floor }
}
