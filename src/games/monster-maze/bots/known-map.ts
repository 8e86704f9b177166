import { type GridSize, grid } from 'myriad-arcade/engine'
import { type Point, type Pose, playerOf } from '../board.ts'
import { EXIT, FLARE, GHOST, HUNTER, type MonsterWorld, WALL, ZOMBIES } from '../components.ts'
import { type Sound, soundOf } from '../hunter.ts'
import { hasLight, sightOf, viewOf } from '../vision.ts'

export const UNSEEN = WALL | EXIT

/** What a player has seen since the last shuffle. `look` is the only way in, and takes only what is seen or heard. */
export class KnownMap implements GridSize {
  readonly width: number
  readonly height: number
  /** Terrain, with a margin of one cell: the edge of the maze is known only once it has been seen. */
  readonly cells: Uint8Array
  /** What to add to a cell to step in each direction. */
  readonly steps: number[]
  player: Pose = { x: 0, y: 0, facing: 0 }
  exit?: Point
  /** The cells of the monsters now in sight. */
  ghosts: number[] = []
  zombies: number[] = []
  hunter?: number
  sound?: Sound
  readonly flares = new Set<number>()
  movesSinceDiscovery = 0
  private shuffles = -1

  constructor(readonly world: MonsterWorld) {
    this.width = world.width + 2
    this.height = world.height + 2
    this.cells = new Uint8Array(this.width * this.height)
    this.steps = grid.STEP_X.map((stepX, direction) => grid.STEP_Y[direction] * this.width + stepX)
  }

  get playerCell(): number {
    return this.player.y * this.width + this.player.x
  }

  look(): void {
    const { world, cells, width, height } = this
    if (world.values.shuffles !== this.shuffles) {
      this.shuffles = world.values.shuffles
      this.exit = undefined
      this.flares.clear()
      cells.fill(UNSEEN)
    }
    const { x, y, facing } = playerOf(world)
    const { left, top, right, bottom } = viewOf(world)
    this.player = { x: x + 1, y: y + 1, facing }
    const see = sightOf(world)
    this.sound = soundOf(world)
    this.hunter = undefined
    this.ghosts = []
    this.zombies = []
    this.movesSinceDiscovery++
    for (let row = Math.max(0, top + 1); row <= Math.min(height - 1, bottom + 1); row++) {
      for (let column = Math.max(0, left + 1); column <= Math.min(width - 1, right + 1); column++) {
        const cell = row * width + column
        const contents = see(column - 1, row - 1)
        if (cells[cell] === UNSEEN) this.movesSinceDiscovery = 0
        cells[cell] = contents & (WALL | EXIT)
        if (contents === EXIT) this.exit = { x: column, y: row }
        if (contents & GHOST) this.ghosts.push(cell)
        if (contents & ZOMBIES) this.zombies.push(cell)
        if (contents & HUNTER) this.hunter = cell
        if (contents & FLARE) this.flares.add(cell)
        else if (hasLight(world)) this.flares.delete(cell)
      }
    }
  }
}
