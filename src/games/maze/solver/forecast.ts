import { Random } from '../../../engine/random.ts'
import { type MazeWorld, PASSIVE_CLONE } from '../components.ts'
import { ghostThroughWalls } from '../systems/ghost-through-walls.ts'

/** Where the ghosts are at one moment of one possible future, and the dice that they will throw next. */
export interface Haunting {
  id: number
  position: MazeWorld['components']['position']
  dice: Int32Array
}

/** Plays the ghosts forward with the game's own system, on copies, so that the world stays as it is. */
export class Forecast {
  readonly now: Haunting
  /** The ghosts visited so far, for the solver's budget. */
  work = 0
  private lastId = 0
  private readonly scratch: MazeWorld
  /** 1 under each ghost of `marked`. Questions come in runs about one haunting, so most need no scan. */
  private readonly marks: Uint8Array
  private marked?: Haunting

  constructor(world: MazeWorld) {
    this.now = { id: 0, position: world.components.position, dice: world.random.state }
    this.scratch = { ...world, obstacles: world.layers.terrain.slice(), random: new Random('') }
    this.marks = new Uint8Array(world.width * world.height)
  }

  /** One tick later. Passive clones turn ghosts back, so the future depends on where they stand. */
  after({ position: { x, y }, dice }: Haunting, passiveCells: readonly number[]): Haunting {
    const { scratch } = this
    const position = { x: x.slice(), y: y.slice() }
    scratch.components = { ...scratch.components, position }
    scratch.random.state.set(dice)
    for (const cell of passiveCells) scratch.obstacles[cell] |= PASSIVE_CLONE
    ghostThroughWalls(scratch)
    for (const cell of passiveCells) scratch.obstacles[cell] &= ~PASSIVE_CLONE
    this.work += x.length
    return { id: ++this.lastId, position, dice: scratch.random.state.slice() }
  }

  isHaunted(haunting: Haunting, cell: number): boolean {
    if (haunting !== this.marked) {
      if (this.marked) this.mark(this.marked, 0)
      this.mark(haunting, 1)
      this.marked = haunting
    }
    return this.marks[cell] === 1
  }

  private mark({ position: { x, y } }: Haunting, value: number): void {
    const { marks } = this
    const { width } = this.scratch
    const { ids, count } = this.scratch.pools.ghosts
    for (let index = 0; index < count; index++) marks[y[ids[index]] * width + x[ids[index]]] = value
    this.work += count / 4
  }
}
