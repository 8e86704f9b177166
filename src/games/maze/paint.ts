import { hasComponent } from 'bitecs'
import {
  addSprite,
  type CellBuffer,
  cellsOf,
  type Frame,
  grid,
  keptCells,
  numberTiles,
  query,
  spritesOf,
} from 'myriad-arcade/engine'
import { canEnter, EMBLEMS, EXIT, WALL } from './board.ts'
import { activeClone, boardOf, clonesOf, driftersOf, walkersOf } from './cast.ts'
import { FITTINGS } from './colours.ts'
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
  const sprites = spritesOf(frame, 'clones', clones.length)
  for (const id of clones) addSprite(sprites, id === active ? TILE.player : TILE.passive, x[id] + 0.5, y[id] + 0.5)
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

function paintFittings(world: MazeWorld, frame: Frame): void {
  const { position, plate, pressed, door, open } = world.components
  const plates = query(world, [position, plate])
  const doors = query(world, [position, door])
  const sprites = spritesOf(frame, 'fittings', plates.length + doors.length)
  const add = (id: number, emblem: number, fitting: (typeof FITTINGS)[number]): void =>
    addSprite(sprites, TILE[`${EMBLEMS[emblem]}${fitting}`], position.x[id] + 0.5, position.y[id] + 0.5)
  for (const id of plates) add(id, plate.emblem[id], hasComponent(world, id, pressed) ? 'PlateDown' : 'Plate')
  for (const id of doors) add(id, door.emblem[id], hasComponent(world, id, open) ? 'Doorway' : 'Door')
}

function paintGhosts(world: MazeWorld, frame: Frame, reach: ReachTint): void {
  const { position, patrol, nextStep } = world.components
  const { x, y } = position
  const drifters = driftersOf(world)
  const walkers = walkersOf(world)
  const isCrowd = drifters.length > MAX_GHOST_SPRITES
  const sprites = spritesOf(frame, 'ghosts', walkers.length + (isCrowd ? 0 : drifters.length))
  const crowd = cellsOf(frame, 'crowd', isCrowd ? world.width : 0, isCrowd ? world.height : 0)
  if (isCrowd) {
    stamp(crowd, drifters, position)
    reach.aroundCrowd(crowd)
  } else {
    for (const id of drifters) {
      addSprite(sprites, TILE.ghost, x[id] + 0.5, y[id] + 0.5)
      reach.around(x[id], y[id])
    }
  }

  const arrows = spritesOf(frame, 'arrows', walkers.length)
  for (const id of walkers) {
    addSprite(sprites, hasComponent(world, id, patrol) ? TILE.patrol : TILE.chaser, x[id] + 0.5, y[id] + 0.5)
    reach.at(x[id], y[id])
    if (!hasComponent(world, id, nextStep)) continue
    const way = nextStep.direction[id]
    reach.at(x[id] + grid.STEP_X[way], y[id] + grid.STEP_Y[way])
    addSprite(
      arrows,
      TILE[ARROWS[way]],
      x[id] + 0.5 + ARROW_OFFSET * grid.STEP_X[way],
      y[id] + 0.5 + ARROW_OFFSET * grid.STEP_Y[way],
    )
  }
}

function stamp({ tiles, stride }: CellBuffer, ghosts: Int32Array, { x, y }: MazeWorld['components']['position']): void {
  const tile = TILE.ghost
  for (let index = 0; index < ghosts.length; index++) tiles[y[ghosts[index]] * stride + x[ghosts[index]]] = tile
}
