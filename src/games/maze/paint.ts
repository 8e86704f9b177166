import { hasComponent } from 'bitecs'
import {
  type CellBuffer,
  cellsOf,
  type Frame,
  grid,
  keptCells,
  numberTiles,
  paintEntities,
  query,
} from 'myriad-arcade/engine'
import { canEnter, EXIT, WALL } from './board.ts'
import { activeClone, boardOf, clonesOf, driftersOf, walkersOf } from './cast.ts'
import { EMBLEMS, FITTINGS } from './colours.ts'
import { DIRECTIONS } from './commands.ts'
import type { MazeWorld } from './components.ts'
import { describeWalkers } from './observe.ts'
import { type Danger, ReachTint } from './reach-tint.ts'

const ARROWS = ['arrowUp', 'arrowRight', 'arrowDown', 'arrowLeft'] as const

export const TILE = numberTiles([
  ...([
    'floor',
    'wall',
    'wallTop',
    'exit',
    'player',
    'passive',
    'ghost',
    'patrol',
    'chaser',
    'reach',
    'sleeper',
  ] as const),
  ...ARROWS,
  ...EMBLEMS.flatMap((emblem) => FITTINGS.map((fitting) => `${emblem}${fitting}` as const)),
])

export interface MazeHud {
  choosing: boolean
  clones: number
  danger: Danger
  /** The directions in which a step is possible. */
  openWays: string[]
  /** What the patrols and chasers will do, in words. */
  walkers: string
  /** Where the `reach` grid lies on the board. */
  reach: { left: number; top: number }
}

/** Beyond this many, drifters are drawn as a grid: they no longer glide, and cost the page nothing each. */
const MAX_GHOST_SPRITES = 4096
/** From a ghost's centre to its arrow's, in cells. */
const ARROW_OFFSET = 0.85

export function paint(world: MazeWorld, frame: Frame<MazeHud>): void {
  const { x, y } = world.components.position
  const active = activeClone(world)
  const clones = clonesOf(world)
  const followed = active ?? clones[0] ?? 0
  const board = boardOf(world)
  const reach = new ReachTint(frame, board, x[followed], y[followed], TILE.reach)
  frame.width = world.width
  frame.height = world.height
  paintTerrain(world, frame)
  paintFittings(world, frame)
  paintGhosts(world, frame, reach)
  paintPieces(world, frame, 'clones', clones, (id) => (id === active ? TILE.player : TILE.passive))
  frame.focus = { x: x[followed] + 0.5, y: y[followed] + 0.5 }
  frame.hud = {
    choosing: active === undefined,
    clones: clones.length,
    danger: reach.dangerAt(x[followed], y[followed]),
    openWays: DIRECTIONS.filter((_, way) =>
      canEnter(board, x[followed] + grid.STEP_X[way], y[followed] + grid.STEP_Y[way]),
    ),
    walkers: describeWalkers(world, (column, row) => `column ${column + 1}, row ${row + 1}`),
    reach: { left: reach.left, top: reach.top },
  }
}

function paintTerrain(world: MazeWorld, frame: Frame): void {
  const { width, height } = world
  const { terrain } = world.layers
  keptCells(world, frame, 'terrain', { columns: width, rows: height, from: [terrain] }, ({ tiles, stride }) => {
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        let tile = terrain[cell] === EXIT ? TILE.exit : TILE.floor
        // A wall shows its face only where no wall stands in front of it.
        if (terrain[cell] === WALL) tile = y + 1 < height && terrain[cell + width] === WALL ? TILE.wallTop : TILE.wall
        tiles[y * stride + x] = tile
      }
    }
  })
}

/** Each in the middle of its cell. */
function paintPieces(
  world: MazeWorld,
  frame: Frame,
  name: string,
  ids: ArrayLike<number>,
  tile: number | ((id: number) => number),
): void {
  const { x, y } = world.components.position
  paintEntities(world, frame, name, ids, { x: (id) => x[id] + 0.5, y: (id) => y[id] + 0.5, tile, identity: false })
}

function paintFittings(world: MazeWorld, frame: Frame): void {
  const { position, plate, pressed, door, open } = world.components
  const ids = [...query(world, [position, plate]), ...query(world, [position, door])]
  paintPieces(world, frame, 'fittings', ids, (id) =>
    hasComponent(world, id, plate)
      ? TILE[`${EMBLEMS[plate.emblem[id]]}${hasComponent(world, id, pressed) ? 'PlateDown' : 'Plate'}`]
      : TILE[`${EMBLEMS[door.emblem[id]]}${hasComponent(world, id, open) ? 'Doorway' : 'Door'}`],
  )
}

function paintGhosts(world: MazeWorld, frame: Frame, reach: ReachTint): void {
  const { position, patrol, chaser, nextStep } = world.components
  const { x, y } = position
  const drifters = driftersOf(world)
  const walkers = walkersOf(world)
  const isCrowd = drifters.length > MAX_GHOST_SPRITES
  const crowd = cellsOf(frame, 'crowd', isCrowd ? world.width : 0, isCrowd ? world.height : 0)
  if (isCrowd) {
    stamp(crowd, drifters, position)
    reach.aroundCrowd(crowd)
  } else for (const id of drifters) reach.around(x[id], y[id])
  const tileOf = (id: number): number =>
    hasComponent(world, id, patrol) ? TILE.patrol : hasComponent(world, id, chaser) ? TILE.chaser : TILE.ghost
  const ghosts = isCrowd ? walkers : [...drifters, ...walkers]
  paintPieces(world, frame, 'ghosts', ghosts, walkers.length > 0 ? tileOf : TILE.ghost)

  const stepping = walkers.filter((id) => hasComponent(world, id, nextStep))
  const { direction } = nextStep
  for (const id of walkers) reach.at(x[id], y[id])
  for (const id of stepping) reach.at(x[id] + grid.STEP_X[direction[id]], y[id] + grid.STEP_Y[direction[id]])
  paintEntities(world, frame, 'arrows', stepping, {
    x: (id) => x[id] + 0.5 + ARROW_OFFSET * grid.STEP_X[direction[id]],
    y: (id) => y[id] + 0.5 + ARROW_OFFSET * grid.STEP_Y[direction[id]],
    tile: (id) => TILE[ARROWS[direction[id]]],
    identity: false,
  })
}

function stamp({ tiles, stride }: CellBuffer, ghosts: Int32Array, { x, y }: MazeWorld['components']['position']): void {
  const tile = TILE.ghost
  for (let index = 0; index < ghosts.length; index++) tiles[y[ghosts[index]] * stride + x[ghosts[index]]] = tile
}
