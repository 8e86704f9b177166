import { cellsOf, type Frame, paintEntities } from 'myriad-arcade/engine'
import type { Board, GridKind } from './board.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { describeFlock, describeOrganism, type FlockReport, type OrganismReport } from './observe.ts'
import type { Scenario } from './scenario.ts'
import { EMPTY } from './species.ts'
import { surroundings, type Way } from './surroundings.ts'
import { abilityLength, abilityTurns } from './systems/abilities.ts'
import { foodTurns } from './systems/energy.ts'
import { type Forecast, forecastOf } from './systems/seasons.ts'

export interface EcosystemHud {
  grid: GridKind
  /** Absent when he is dead, or never lived. */
  human: OrganismReport | undefined
  ways: Way[]
  turnsSurvived: number
  immortalTurns: number
  abilityTurns: number
  /** The turns that it has when it starts. */
  abilityLength: number
  cooldownTurns: number
  foodTurns: number
  /** Absent in a world with no winters. */
  forecast: Forecast | undefined
  winters: number | undefined
  /** Absent in a world with no tame species. */
  flock: FlockReport | undefined
  scenario: Scenario | undefined
  /** The player has placed or erased something, so the score is not a fair one. */
  edited: boolean
  /** The board is small enough that `cells.plants` and `sprites.animals` hold the picture too. */
  glides: boolean
}

/**
 * A species' tile is its kind, so `cells.organisms` is a copy of the board.
 * On a hex grid, sprites and the focus have odd rows shifted already.
 */
export function paint(world: EcosystemWorld, frame: Frame<EcosystemHud>): void {
  const { board, previousCells, scenario } = world
  const { turnsSurvived, immortalTurns, cooldownTurns, edited } = world.values
  frame.width = board.width
  frame.height = board.height
  const { tiles, stride } = cellsOf(frame, 'organisms', board.width, board.height)
  for (let y = 0; y < board.height; y++) tiles.set(board.row(y), y * stride)
  if (previousCells) {
    paintGliding(world, frame, previousCells)
  } else {
    cellsOf(frame, 'plants', 0, 0)
    paintEntities(world, frame, 'animals', [], { x: 0, y: 0, identity: false })
  }
  const human = world.human === NOBODY ? undefined : describeOrganism(world, world.human)
  frame.focus = human && centreOf(board, board.cellAt(human.x, human.y))
  frame.hud = {
    ...{ grid: board.grid, human, turnsSurvived, immortalTurns, cooldownTurns, scenario, edited },
    ways: surroundings(world),
    abilityTurns: abilityTurns(world),
    abilityLength: abilityLength(world),
    foodTurns: foodTurns(world),
    forecast: world.config.winter.enabled ? forecastOf(world) : undefined,
    winters: world.config.winter.enabled ? world.values.winters : undefined,
    flock: describeFlock(world),
    glides: previousCells !== undefined,
  }
}

/** Where the inspector finds an entity. */
export function locate({ board, components }: EcosystemWorld, id: number): { x: number; y: number } | undefined {
  const cell = components.organism.cell[id]
  return board.occupants[cell] === id && board.kinds[cell] !== EMPTY ? centreOf(board, cell) : undefined
}

function paintGliding(world: EcosystemWorld, frame: Frame, previousCells: Int32Array): void {
  const { board, traits } = world
  const { kinds, occupants, width, height } = board
  const { organism } = world.components
  const plants = cellsOf(frame, 'plants', width, height)
  const animals: number[] = []
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = board.cellAt(0, y); x < width; x++, cell++) {
      if (traits.isAnimal[kinds[cell]] === 1) animals.push(occupants[cell])
      else plants.tiles[y * plants.stride + x] = kinds[cell]
    }
  }
  const x = (id: number): number => centreOf(board, organism.cell[id]).x
  const y = (id: number): number => centreOf(board, organism.cell[id]).y
  const fromX = (id: number): number => nearSide(board, centreOf(board, previousCells[id]).x, x(id), width)
  const fromY = (id: number): number => nearSide(board, centreOf(board, previousCells[id]).y, y(id), height)
  paintEntities(world, frame, 'animals', animals, { x, y, fromX, fromY, tile: organism.kind, identity: false })
}

/** One that wrapped round comes in from the near edge, and does not fly across the board. */
function nearSide({ wraps }: Board, from: number, to: number, side: number): number {
  return wraps ? from + Math.round((to - from) / side) * side : from
}

function centreOf(board: Board, cell: number): { x: number; y: number } {
  const y = board.yOf(cell)
  return { x: board.xOf(cell) + board.shiftOf(y) + 0.5, y: y + 0.5 }
}
