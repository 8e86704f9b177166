// The menu's card imports this, so it must import none of the rules.

/** A plate opens the doors that bear its emblem. Components hold the place in this list. */
export const EMBLEMS = ['sun', 'moon', 'heart'] as const

/** The sprites of each emblem, such as `sunPlate`. */
export const FITTINGS = ['Plate', 'PlateDown', 'Door', 'Doorway'] as const

export const DEFAULT_COLOURS = {
  active: '#3ee6f0',
  passive: '#4a6cf7',
  ghost: '#f4f0ff',
  exit: '#5fe07a',
  wall: '#6b5ca5',
  floor: '#1d1a33',
}

/** In the order of `EMBLEMS`. */
export const EMBLEM_COLOURS = ['#ffd05a', '#b9b0dc', '#ff8fc7']

const FITTING_TINTS = Object.fromEntries(
  EMBLEMS.flatMap((emblem, index) => FITTINGS.map((fitting) => [emblem + fitting, EMBLEM_COLOURS[index]])),
)

/** The colour of each sprite. */
export function tintsOf({ active, passive, ghost, exit, wall, floor }: typeof DEFAULT_COLOURS): Record<string, string> {
  const ghosts = { ghost, patrol: ghost, patrolAcross: ghost, patrolDown: ghost, chaser: ghost, sleeper: ghost }
  return { player: active, passive, exit, wall, wallTop: wall, floor, ...ghosts, ...FITTING_TINTS }
}
