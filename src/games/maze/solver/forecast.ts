import { Random } from 'myriad-arcade/engine'
import { type Board, PASSIVE_CLONE, SHUT_DOOR } from '../board.ts'
import { driftersOf } from '../cast.ts'
import type { MazeWorld } from '../components.ts'
import { barriersOf, type Drifting, driftOn } from '../systems/ghost-through-walls.ts'

/** Where the drifters are at one moment of one possible future, and the dice that they will throw next. */
export interface Haunting {
  id: number
  position: MazeWorld['components']['position']
  dice: Int32Array
}

/** Plays the drifters forward by the game's own rule, on copies, so that the world stays as it is. */
export class Forecast {
  readonly now: Haunting
  readonly drifters: number
  /** The ghosts visited so far, for the solver's budget. */
  work = 0
  private lastId = 0
  /** The copies are packed, so these count from 0. */
  private readonly ids: Int32Array
  private readonly board: Board
  /** Where each haunting is played forward. */
  private readonly stage: Haunting['position']
  private readonly drift: Drifting['drift']
  private readonly barriers: number
  private readonly random = new Random('')
  /** 1 under each ghost of `marked`. Questions come in runs about one haunting, so most need no scan. */
  private readonly marks: Uint8Array
  private marked?: Haunting

  constructor(world: MazeWorld) {
    const { width, height } = world
    const { x, y } = world.components.position
    const drifters = driftersOf(world)
    const position = { x: Int16Array.from(drifters, (id) => x[id]), y: Int16Array.from(drifters, (id) => y[id]) }
    this.now = { id: 0, position, dice: world.random.state }
    this.drifters = drifters.length
    this.ids = drifters.map((_, index) => index)
    this.board = { width, height, obstacles: world.layers.terrain.slice() }
    this.stage = { x: position.x.slice(), y: position.y.slice() }
    this.drift = driftOn(this.stage, this.board).drift
    this.barriers = barriersOf(world.config)
    this.marks = new Uint8Array(width * height)
  }

  /** One tick later. Passive clones and shut doors can turn ghosts back, so the future depends on them. */
  after({ position: { x, y }, dice }: Haunting, passiveCells: readonly number[], shutDoors: number[] = []): Haunting {
    const { board, random, stage } = this
    const toggleObstacles = (): void => {
      for (const cell of passiveCells) board.obstacles[cell] ^= PASSIVE_CLONE
      for (const cell of shutDoors) board.obstacles[cell] ^= SHUT_DOOR
    }
    stage.x.set(x)
    stage.y.set(y)
    random.state.set(dice)
    toggleObstacles()
    this.drift(this.ids, this.barriers, random)
    toggleObstacles()
    this.work += x.length
    return { id: ++this.lastId, position: { x: stage.x.slice(), y: stage.y.slice() }, dice: random.state.slice() }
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
    const { width } = this.board
    for (let index = 0; index < x.length; index++) marks[y[index] * width + x[index]] = value
    this.work += x.length / 4
  }
}
