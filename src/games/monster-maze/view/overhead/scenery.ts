import { type CellBuffer, type Frame, grid, numberTiles } from 'myriad-arcade/engine'
import type { MonsterHud } from '../../hud.ts'
import { TILE } from '../../paint.ts'
import { scatter } from '../scatter.ts'

const WORN = ['floorCracked', 'floorBones', 'wallMossy', 'wallCracked'] as const

/** The rules' tiles, and after them those that only decorate. */
export const SCENERY = numberTiles([...(Object.keys(TILE) as (keyof typeof TILE)[]), ...WORN])

/** Each cell draws one of this many lots. Those not listed leave it plain. */
const LOTS = 12
const VARIANTS: Record<number, number[]> = {
  [TILE.floor]: [SCENERY.floorCracked, SCENERY.floorCracked, SCENERY.floorBones],
  [TILE.wall]: [SCENERY.wallMossy, SCENERY.wallMossy, SCENERY.wallCracked, SCENERY.wallCracked],
}

/** The terrain in view, with wear that stays put as the player walks, so that it shows them moving. */
export function weathered({ cells, hud }: Frame<MonsterHud>): CellBuffer {
  const { stride, rows, tiles } = cells.view
  const size = { width: stride, height: rows }
  const wear = (tile: number, index: number): number => {
    // The door is drawn apart, to keep it upright.
    if (tile === TILE.exit) return TILE.floor
    const x = hud.origin.x + grid.xOf(size, index)
    const y = hud.origin.y + grid.yOf(size, index)
    return VARIANTS[tile]?.[Math.floor(LOTS * scatter(x, y, hud.level))] ?? tile
  }
  return { ...cells.view, tiles: tiles.map(wear) }
}
