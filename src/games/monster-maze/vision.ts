import { grid } from 'myriad-arcade/engine'
import { contentsAt, playerOf } from './board.ts'
import type { MonsterWorld } from './components.ts'
import type { MonsterMazeConfig } from './config.ts'

/** The cells in sight, in the maze's own coordinates. All four edges are inside it, and may lie beyond the maze. */
export interface View {
  left: number
  top: number
  right: number
  bottom: number
}

export function sideVision({ forwardVision }: MonsterMazeConfig): number {
  return (forwardVision - 1) >> 1
}

export function viewOf(world: MonsterWorld): View {
  const { x, y, facing } = playerOf(world)
  const { config } = world
  const sight = (direction: number): number =>
    direction === facing ? config.forwardVision : direction === (facing ^ 2) ? config.rearVision : sideVision(config)
  return { left: x - sight(3), top: y - sight(0), right: x + sight(1), bottom: y + sight(2) }
}

export function isInView({ left, top, right, bottom }: View, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom
}

/** What each cell in sight holds, row by row, turned so that the player faces up. Walls hide nothing. */
export function turnedView(world: MonsterWorld): number[][] {
  const { x, y, facing } = playerOf(world)
  const { forwardVision, rearVision } = world.config
  const side = sideVision(world.config)
  const rightHand = (facing + 1) & 3
  return Array.from({ length: forwardVision + 1 + rearVision }, (_, row) =>
    Array.from({ length: 2 * side + 1 }, (_cell, column) => {
      const ahead = forwardVision - row
      const aside = column - side
      return contentsAt(
        world,
        x + ahead * grid.STEP_X[facing] + aside * grid.STEP_X[rightHand],
        y + ahead * grid.STEP_Y[facing] + aside * grid.STEP_Y[rightHand],
      )
    }),
  )
}
