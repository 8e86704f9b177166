import { addSprite, cellsOf, type Frame, numberTiles, spritesOf } from '../../engine/simulation/frame.ts'
import type { Board, GridKind } from './board.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { describeOrganism, type OrganismReport } from './observe.ts'
import { living } from './organisms.ts'
import { EMPTY, isAnimal, SPECIES } from './species.ts'
import { surroundings, type Way } from './surroundings.ts'

/** A species' tile is its kind, so the board is copied into a frame as it is. */
export const TILE = numberTiles(SPECIES.map(({ id }) => id))

export interface EcosystemHud {
  grid: GridKind
  /** Absent when he is dead, or never lived. */
  human: OrganismReport | undefined
  ways: Way[]
  turnsSurvived: number
  immortalTurns: number
  cooldownTurns: number
  /** The player has placed or erased something, so the score is not a fair one. */
  edited: boolean
  /** The board is small enough that `cells.plants` and `sprites.animals` hold the picture too. */
  glides: boolean
}

/** `cells.organisms` always holds everyone. On a hex grid, sprites and the focus have odd rows shifted already. */
export function paint(world: EcosystemWorld, frame: Frame<EcosystemHud>): void {
  const { board, previousCells } = world
  const { turnsSurvived, immortalTurns, cooldownTurns, edited } = world.values
  frame.width = board.width
  frame.height = board.height
  const { tiles, stride } = cellsOf(frame, 'organisms', board.width, board.height)
  for (let y = 0; y < board.height; y++) tiles.set(board.row(y), y * stride)
  if (previousCells) {
    paintGliding(world, frame, previousCells)
  } else {
    cellsOf(frame, 'plants', 0, 0)
    spritesOf(frame, 'animals', 0)
  }
  const human = world.human === NOBODY ? undefined : describeOrganism(world, world.human)
  frame.focus = human && centreOf(board, board.cellAt(human.x, human.y))
  const glides = previousCells !== undefined
  const ways = surroundings(world)
  frame.hud = { grid: board.grid, human, ways, turnsSurvived, immortalTurns, cooldownTurns, edited, glides }
}

function paintGliding(world: EcosystemWorld, frame: Frame, previousCells: Int32Array): void {
  const { board } = world
  const { kind, cell } = world.components.organism
  const plants = cellsOf(frame, 'plants', board.width, board.height)
  plants.tiles.set(frame.cells.organisms.tiles.map((tile) => (isAnimal(tile) ? EMPTY : tile)))
  const animals = living(world).filter((id) => isAnimal(kind[id]))
  const sprites = spritesOf(frame, 'animals', animals.length)
  for (const id of animals) {
    const [to, from] = [centreOf(board, cell[id]), centreOf(board, previousCells[id])]
    addSprite(sprites, kind[id], to.x, to.y, from.x, from.y)
  }
}

function centreOf(board: Board, cell: number): { x: number; y: number } {
  const y = board.yOf(cell)
  return { x: board.xOf(cell) + board.shiftOf(y) + 0.5, y: y + 0.5 }
}
