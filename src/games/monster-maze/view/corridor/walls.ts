import { TILE } from '../../paint.ts'
import { scatter } from '../scatter.ts'
import type { Eye } from './eye.ts'
import type { Screen } from './screen.ts'
import { type Surfaces, TEXELS } from './surfaces.ts'

/** The tile of a cell of the maze, or nothing if the player cannot know it. */
export type Terrain = (x: number, y: number) => number | undefined

/** Above the floor, as a share of a wall's height. */
export const EYE_LEVEL = 0.56

/** Draws the walls, floor and ceiling, by casting one ray for each column of the screen. */
export function drawWalls(screen: Screen, eye: Eye, terrain: Terrain, surfaces: Surfaces): void {
  const { width, height, horizon, focalLength } = screen
  for (let column = 0; column < width; column++) {
    const slant = (column + 0.5 - width / 2) / focalLength
    const rayX = eye.aheadX - slant * eye.aheadY
    const rayY = eye.aheadY + slant * eye.aheadX
    const { depth, tile, x, y, face, along } = cast(eye, rayX, rayY, terrain)
    screen.depths[column] = depth
    const size = focalLength / depth
    const top = horizon - (1 - EYE_LEVEL) * size
    const wall = tile === TILE.exit ? surfaces.door : pick(surfaces.walls, x, y, face)
    const wallColumn = Math.min(TEXELS - 1, Math.floor(along * TEXELS))
    // A wall that faces the lamp takes more of its light, which is what makes corners stand out.
    const facing = tile ? 0.62 + (0.38 * Math.abs(face % 2 ? rayX : rayY)) / Math.hypot(rayX, rayY) : 0

    for (let row = 0; row < height; row++) {
      const down = (row + 0.5 - top) / size
      if (down >= 0 && down < 1) {
        const light = facing * eye.lightAt(depth, slant * depth, down - 0.5)
        screen.plot(column, row, wall[Math.floor(down * TEXELS) * TEXELS + wallColumn], light)
        continue
      }
      const isFloor = down > 0
      const distance = (focalLength * (isFloor ? EYE_LEVEL : EYE_LEVEL - 1)) / (row + 0.5 - horizon)
      const atX = eye.x + distance * rayX
      const atY = eye.y + distance * rayY
      const cellX = Math.floor(atX)
      const cellY = Math.floor(atY)
      const texels = isFloor ? pick(surfaces.floors, cellX, cellY, 4) : surfaces.ceiling
      const texel = texels[Math.floor((atY - cellY) * TEXELS) * TEXELS + Math.floor((atX - cellX) * TEXELS)]
      screen.plot(column, row, texel, (isFloor ? 0.9 : 0.7) * eye.lightAt(distance, slant * distance, 0.4))
    }
  }
}

interface Hit {
  depth: number
  /** Absent where the ray has left what the player knows, and there is only the dark. */
  tile: number | undefined
  x: number
  y: number
  /** The way that the ray was going, as a place in `FACINGS`. */
  face: number
  /** From 0 at the left of that face to 1 at its right. */
  along: number
}

/** Follows a ray from one grid line to the next, until it meets something other than floor. */
function cast(eye: Eye, rayX: number, rayY: number, terrain: Terrain): Hit {
  let [x, y] = [Math.floor(eye.x), Math.floor(eye.y)]
  for (;;) {
    const toColumn = rayX === 0 ? Infinity : (x + (rayX > 0 ? 1 : 0) - eye.x) / rayX
    const toRow = rayY === 0 ? Infinity : (y + (rayY > 0 ? 1 : 0) - eye.y) / rayY
    const face = toColumn < toRow ? (rayX > 0 ? 1 : 3) : rayY > 0 ? 2 : 0
    if (face % 2) x += Math.sign(rayX)
    else y += Math.sign(rayY)
    const tile = terrain(x, y)
    if (tile === TILE.floor) continue
    const depth = Math.max(1e-3, Math.min(toColumn, toRow))
    const offset = Math.max(0, Math.min(1, face % 2 ? eye.y + depth * rayY - y : eye.x + depth * rayX - x))
    return { depth, tile, x, y, face, along: face < 2 ? offset : 1 - offset }
  }
}

function pick(variants: Int32Array[], x: number, y: number, face: number): Int32Array {
  return variants[Math.floor(scatter(x, y, face) * variants.length)]
}
