import { type CellBuffer, cellsOf, type Frame } from 'myriad-arcade/engine'
import { type Board, EXIT, SHUT_DOOR, WALL } from './board.ts'

/** Whether a ghost can reach a cell with its next move, or one beside it. */
export type Danger = 'here' | 'near' | 'none'

/** A larger board is tinted only around the player, so the cost does not grow with it. */
const MAX_TINTED_SIDE = 160

/** Paints the frame's `reach` grid: the cells in which a clone could stand and be caught. */
export class ReachTint {
  readonly left: number
  readonly top: number
  private readonly cells: CellBuffer

  constructor(
    frame: Frame,
    private readonly board: Board,
    centreX: number,
    centreY: number,
    private readonly tile: number,
  ) {
    const columns = Math.min(board.width, MAX_TINTED_SIDE)
    const rows = Math.min(board.height, MAX_TINTED_SIDE)
    this.left = Math.max(0, Math.min(board.width - columns, centreX - (columns >> 1)))
    this.top = Math.max(0, Math.min(board.height - rows, centreY - (rows >> 1)))
    this.cells = cellsOf(frame, 'reach', columns, rows)
  }

  at(x: number, y: number): void {
    const index = this.indexOf(x, y)
    if (index === -1 || this.board.obstacles[y * this.board.width + x] & (WALL | EXIT | SHUT_DOOR)) return
    this.cells.tiles[index] = this.tile
  }

  /** A drifter's reach. */
  around(x: number, y: number): void {
    for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) this.at(x + dx, y + dy)
  }

  /** The reach of every drifter in a grid of the whole board, reading only the part that matters. */
  aroundCrowd({ tiles, stride, columns, rows }: CellBuffer): void {
    const right = Math.min(columns - 1, this.left + this.cells.columns)
    const bottom = Math.min(rows - 1, this.top + this.cells.rows)
    for (let y = Math.max(0, this.top - 1); y <= bottom; y++) {
      for (let x = Math.max(0, this.left - 1); x <= right; x++) if (tiles[y * stride + x] !== 0) this.around(x, y)
    }
  }

  dangerAt(x: number, y: number): Danger {
    const isTinted = (dx: number, dy: number): boolean => this.cells.tiles[this.indexOf(x + dx, y + dy)] > 0
    if (isTinted(0, 0)) return 'here'
    return isTinted(0, -1) || isTinted(1, 0) || isTinted(0, 1) || isTinted(-1, 0) ? 'near' : 'none'
  }

  private indexOf(x: number, y: number): number {
    const { columns, rows, stride } = this.cells
    const column = x - this.left
    const row = y - this.top
    return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * stride + column
  }
}
