import { grid } from 'myriad-arcade/engine'
import { cellOf, contentsAt, type Point, playerOf } from './board.ts'
import { FLARE, GHOST, HUNTER, type MonsterWorld, WALL, ZOMBIES } from './components.ts'
import { flaresOf, huntersOf } from './hunter.ts'

const MONSTERS = GHOST | ZOMBIES | HUNTER

/** The cells in sight, in the maze's own coordinates. All four edges are inside it, and may lie beyond the maze. */
export interface View {
  left: number
  top: number
  right: number
  bottom: number
}

/** How many cells the player sees ahead, behind and to each side. */
export interface Vision {
  forward: number
  rear: number
  side: number
}

/** By the lamp, or by a flare. */
export function hasLight({ values }: MonsterWorld): boolean {
  return !values.isDark || values.flareMovesLeft > 0
}

export function visionOf(world: MonsterWorld): Vision {
  const { forwardVision, rearVision, darkVision } = world.config
  const lit = { forward: forwardVision, rear: rearVision, side: (forwardVision - 1) >> 1 }
  if (hasLight(world)) return lit
  return { forward: Math.min(lit.forward, darkVision), rear: Math.min(lit.rear, 1), side: Math.min(lit.side, 1) }
}

export function viewOf(world: MonsterWorld): View {
  const { x, y, facing } = playerOf(world)
  const { forward, rear, side } = visionOf(world)
  const sight = (direction: number): number =>
    direction === facing ? forward : direction === (facing ^ 2) ? rear : side
  return { left: x - sight(3), top: y - sight(0), right: x + sight(1), bottom: y + sight(2) }
}

export function isInView({ left, top, right, bottom }: View, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom
}

/** Gives what the player sees on a cell of the view. All that is shown, to a person or a bot, comes through this. */
export function sightOf(world: MonsterWorld): (x: number, y: number) => number {
  const marks = new Map<number, number>()
  if (hasLight(world)) for (const id of flaresOf(world)) marks.set(cellOf(world, id), FLARE)
  for (const id of huntersOf(world)) marks.set(cellOf(world, id), HUNTER)
  const player = playerOf(world)
  return (x, y) => {
    const mark = marks.size > 0 && grid.isInside(world, x, y) ? marks.get(grid.cellAt(world, x, y)) : undefined
    const contents = contentsAt(world, x, y) | (mark ?? 0)
    return contents & MONSTERS && isHidden(world, player, x, y) ? contents & ~MONSTERS : contents
  }
}

/** Whether `wallsHide` hides a monster: the line from the middle of the player's cell to its own crosses a wall. */
function isHidden(world: MonsterWorld, from: Point, x: number, y: number): boolean {
  if (!world.config.wallsHide) return false
  const [across, down] = [Math.abs(x - from.x), Math.abs(y - from.y)]
  const [stepX, stepY] = [Math.sign(x - from.x), Math.sign(y - from.y)]
  for (let column = 0, row = 0; column < across || row < down; ) {
    // Which grid line comes next. Through a corner it is both, and a wall on either side blocks the view.
    const order = (2 * column + 1) * down - (2 * row + 1) * across
    const [atX, atY] = [from.x + column * stepX, from.y + row * stepY]
    if (order <= 0 && contentsAt(world, atX + stepX, atY) & WALL) return true
    if (order >= 0 && contentsAt(world, atX, atY + stepY) & WALL) return true
    if (order <= 0) column++
    if (order >= 0) row++
    if (contentsAt(world, from.x + column * stepX, from.y + row * stepY) & WALL) return true
  }
  return false
}

/** What each cell in sight holds, row by row, turned so that the player faces up. */
export function turnedView(world: MonsterWorld): number[][] {
  const { x, y, facing } = playerOf(world)
  const { forward, rear, side } = visionOf(world)
  const see = sightOf(world)
  const rightHand = (facing + 1) & 3
  return Array.from({ length: forward + 1 + rear }, (_, row) =>
    Array.from({ length: 2 * side + 1 }, (_cell, column) => {
      const ahead = forward - row
      const aside = column - side
      return see(
        x + ahead * grid.STEP_X[facing] + aside * grid.STEP_X[rightHand],
        y + ahead * grid.STEP_Y[facing] + aside * grid.STEP_Y[rightHand],
      )
    }),
  )
}
