import { easedProgress } from 'myriad-arcade/ui'
import type { Point } from '../board.ts'
import { type Monster, monsterOf, terrainAt } from './sight.ts'
import type { MonsterUpdate } from './story.ts'

/** What a monster in sight has just done. Places are the middles of cells. */
export interface MonsterMove {
  kind: Monster
  action: 'stay' | 'shamble' | 'appear' | 'vanish'
  from: Point
  to: Point
}

const SHAMBLE_MS = 340
const FADE_MS = 420

/** After the player has been carried off, the update's events are of another place. */
export function monsterMoves({ frame, events }: MonsterUpdate, wasCarriedOff: boolean): MonsterMove[] {
  const { count, tile, x, y, fromX, fromY } = frame.sprites.monsters
  // An update of several moves has events from earlier views.
  const seen = wasCarriedOff ? [] : events.filter((event) => terrainAt(frame, event.x, event.y) !== undefined)
  const middleOf = (cell: Point): Point => ({ x: cell.x + 0.5, y: cell.y + 0.5 })
  const departed = seen
    .filter(({ type }) => type === 'vanish')
    .map((event): MonsterMove => ({ kind: 'ghost', action: 'vanish', from: middleOf(event), to: middleOf(event) }))
  const present = Array.from({ length: count }, (_, index): MonsterMove => {
    const kind = monsterOf(tile[index])
    const action = kind === 'ghost' ? 'appear' : 'shamble'
    const to = { x: x[index], y: y[index] }
    const hasMoved = seen.some((event) => event.type === action && event.x + 0.5 === to.x && event.y + 0.5 === to.y)
    return { kind, action: hasMoved ? action : 'stay', from: { x: fromX[index], y: fromY[index] }, to }
  })
  return [...departed, ...present]
}

/** How far a zombie has come in its step, or how much of a ghost is there, from 0 to 1. */
export function progressOf({ action }: MonsterMove, shownAt: number): number {
  if (action === 'stay') return 1
  const progress = easedProgress(shownAt, action === 'shamble' ? SHAMBLE_MS : FADE_MS)
  return action === 'vanish' ? 1 - progress : progress
}
