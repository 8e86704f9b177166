import { addSprite, cellsOf, type Frame, numberTiles, spritesOf } from '../../engine/simulation/frame.ts'
import { STEP_X, STEP_Y } from '../../engine/space/grid.ts'
import { activeClone } from './clones.ts'
import { DIRECTIONS } from './commands.ts'
import { EXIT, type MazeWorld, WALL } from './components.ts'
import { canEnter } from './systems/movement.ts'

export const TILE = numberTiles(['floor', 'wall', 'wallTop', 'exit', 'player', 'passive', 'ghost'])

export interface MazeHud {
  choosing: boolean
  clones: number
  /** Steps to the nearest ghost, counting diagonals as one. */
  nearestGhost: number
  /** The directions in which a step is possible. */
  openWays: string[]
}

/** Beyond this many, ghosts are drawn as a grid: they no longer glide, and cost the page nothing each. */
const MAX_GHOST_SPRITES = 4096

export function paint(world: MazeWorld, frame: Frame<MazeHud>): void {
  const { x, y } = world.components.position
  const active = activeClone(world)
  const { clones } = world.pools
  frame.width = world.width
  frame.height = world.height
  paintTerrain(world, frame)
  paintGhosts(world, frame)
  const sprites = spritesOf(frame, 'clones', clones.count)
  for (const id of clones.list())
    addSprite(sprites, id === active ? TILE.player : TILE.passive, x[id] + 0.5, y[id] + 0.5)
  const followed = active ?? clones.ids[0]
  frame.focus = { x: x[followed] + 0.5, y: y[followed] + 0.5 }
  frame.hud = {
    choosing: active === undefined,
    clones: clones.count,
    nearestGhost: stepsToGhost(world, followed),
    openWays: DIRECTIONS.filter((_, way) => canEnter(world, x[followed] + STEP_X[way], y[followed] + STEP_Y[way])),
  }
}

function paintTerrain({ width, height, layers: { terrain } }: MazeWorld, frame: Frame): void {
  const { tiles, stride } = cellsOf(frame, 'terrain', width, height)
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      let tile = terrain[cell] === EXIT ? TILE.exit : TILE.floor
      // A wall shows its face only where no wall stands in front of it.
      if (terrain[cell] === WALL) tile = y + 1 < height && terrain[cell + width] === WALL ? TILE.wallTop : TILE.wall
      tiles[y * stride + x] = tile
    }
  }
}

function paintGhosts(world: MazeWorld, frame: Frame): void {
  const { x, y } = world.components.position
  const { ids, count } = world.pools.ghosts
  const isCrowd = count > MAX_GHOST_SPRITES
  const sprites = spritesOf(frame, 'ghosts', isCrowd ? 0 : count)
  const { tiles, stride } = cellsOf(frame, 'crowd', isCrowd ? world.width : 0, isCrowd ? world.height : 0)
  for (let index = 0; index < count; index++) {
    const id = ids[index]
    if (isCrowd) tiles[y[id] * stride + x[id]] = TILE.ghost
    else addSprite(sprites, TILE.ghost, x[id] + 0.5, y[id] + 0.5)
  }
}

function stepsToGhost(world: MazeWorld, clone: number): number {
  const { x, y } = world.components.position
  const { ids, count } = world.pools.ghosts
  let fewest = Infinity
  for (let index = 0; index < count; index++) {
    fewest = Math.min(fewest, Math.max(Math.abs(x[ids[index]] - x[clone]), Math.abs(y[ids[index]] - y[clone])))
  }
  return fewest
}
