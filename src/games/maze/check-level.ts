import { type GridLevel, grid, placeOfCell, type Warning } from 'myriad-arcade/engine'
import { type Fitting, NO_CELL } from './board.ts'
import { EMBLEMS } from './colours.ts'
import type { MazeConfig } from './config.ts'
import { LEGEND, SYMBOL } from './level.ts'
import { isPuzzle, type Pieces, piecesOf } from './pieces.ts'
import { fewestMoves } from './solver/par.ts'

type Fault = { reason: string; cell: number }

export function checkLevel(level: GridLevel, config: MazeConfig): Warning[] {
  const pieces = piecesOf(level)
  const reason = doubtOfWinning(level, pieces, config)
  const faults = [
    ...(reason ? [{ reason, cell: pieces.clones[0] }] : []),
    ...unmatched(pieces.doors, pieces.plates, SYMBOL.plates, 'door never opens'),
    ...unmatched(pieces.plates, pieces.doors, SYMBOL.doors, 'plate opens nothing'),
    ...stuckPatrol(level, pieces),
  ]
  return faults.map(({ reason, cell }) => ({ reason, place: placeOfCell(level, cell) }))
}

function doubtOfWinning(level: GridLevel, pieces: Pieces, { mode, endless }: MazeConfig): string | undefined {
  const { cells } = level
  const toExit = grid.distancesFrom(level, grid.cellsHolding(cells, SYMBOL.exit), (cell) => cells[cell] !== SYMBOL.wall)
  if (pieces.clones.every((cell) => toExit[cell] === grid.UNREACHED)) {
    return 'The map cannot be won: every exit is unreachable.'
  }
  if (!isPuzzle(pieces)) return undefined
  const proof = fewestMoves(level)
  if (proof === 'unknown') {
    return 'The map has too many positions to try them all, so it has no par and may have no way to win. Use fewer clones or ghosts, or less floor.'
  }
  if (proof !== 'impossible') return undefined
  // The proof is for the plain rules. A quicker or an unharmed flame may yet get out.
  const rules = mode === 'turns' && !endless ? '' : ' in turns without being caught'
  return `The map cannot be won${rules}: whatever the clones do, a door or a ghost bars the way.`
}

/** One fault for each emblem that some of `fittings` bear and none of `partners`. */
function unmatched(fittings: Fitting[], partners: Fitting[], symbols: readonly number[], trouble: string): Fault[] {
  return EMBLEMS.flatMap((name, emblem) => {
    const first = fittings.find((fitting) => fitting.emblem === emblem)
    if (!first || partners.some((partner) => partner.emblem === emblem)) return []
    const { label, symbol } = LEGEND.entries[symbols[emblem]]
    return [{ reason: `This ${name} ${trouble}: add a ${label.toLowerCase()} (${symbol}).`, cell: first.cell }]
  })
}

function stuckPatrol(level: GridLevel, { patrols }: Pieces): Fault[] {
  const isBarred = (cell: number): boolean =>
    cell === NO_CELL || level.cells[cell] === SYMBOL.wall || level.cells[cell] === SYMBOL.exit
  const stuck = patrols.find(({ cell, heading }) =>
    [heading, (heading + 2) % 4].every((direction) => isBarred(grid.neighbour(level, cell, direction))),
  )
  return stuck ? [{ reason: 'This patrol has no room to walk: H goes across, and V down.', cell: stuck.cell }] : []
}
