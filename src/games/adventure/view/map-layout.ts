import { addSprite, createFrame, grid, numberTiles, type SpriteBuffer, spritesOf } from 'myriad-arcade/engine'
import type { AdventureHud, MapExit, MapRoom } from '../paint.ts'
import { cellOf, type Direction, type Position } from '../position.ts'
import { SHEET } from '../story/story.ts'

const ROOM_PARTS = ['room0', 'room1', 'room2', 'room3', 'room4', 'room5'] as const
const HERE_PARTS = ['here0', 'here1', 'here2', 'here3', 'here4', 'here5'] as const
const MARKS = ['ground', 'across', 'along', 'trail', 'unknown', 'locked', 'up', 'down', 'player'] as const

export const TILE = numberTiles([...ROOM_PARTS, ...HERE_PARTS, ...MARKS])

export const SHEET_PIXELS_PER_TILE = 8
const SHEET_ROOM = SHEET.room / SHEET_PIXELS_PER_TILE
/** In tiles. Plain rooms lie one tile apart, which leaves space for what joins them, and pictures touch. */
const PLAIN = { width: 3, height: 2, gap: 1 }
const PICTURED = { width: SHEET_ROOM, height: SHEET_ROOM, gap: 0 }
const DOTS_PER_TILE = 3
const MAX_DOTS_IN_TRAIL = 96

/** Where each exit is marked, from the middle of its room, in halves of the distance to the next. */
const EXIT_AT: Record<Direction, Position> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
  northeast: { x: 1, y: -1 },
  northwest: { x: -1, y: -1 },
  southeast: { x: 1, y: 1 },
  southwest: { x: -1, y: 1 },
  up: { x: 0.65, y: -0.7 },
  down: { x: 0.65, y: 0.7 },
}

type Mark = Position & { tile: number }

/** The explored rooms laid out on a board that just holds them, with a tile to spare all round. */
export class MapLayout {
  readonly width: number
  readonly height: number
  /** A room's size, in tiles. */
  readonly room: typeof PLAIN
  private readonly pitch: Position
  private readonly first: Position

  constructor(readonly hud: AdventureHud) {
    this.room = hud.sheet ? PICTURED : PLAIN
    this.pitch = { x: this.room.width + this.room.gap, y: this.room.height + this.room.gap }
    const xs = hud.rooms.map(({ x }) => x)
    const ys = hud.rooms.map(({ y }) => y)
    this.first = { x: Math.min(...xs), y: Math.min(...ys) }
    this.width = (Math.max(...xs) - this.first.x + 1) * this.pitch.x + 2 - this.room.gap
    this.height = (Math.max(...ys) - this.first.y + 1) * this.pitch.y + 2 - this.room.gap
  }

  centreOf({ x, y }: Position): Position {
    return {
      x: (x - this.first.x) * this.pitch.x + 1 + this.room.width / 2,
      y: (y - this.first.y) * this.pitch.y + 1 + this.room.height / 2,
    }
  }

  /** The reverse of `centreOf`. */
  positionAt({ x, y }: Position): Position {
    const origin = this.centreOf({ x: 0, y: 0 })
    return { x: (x - origin.x) / this.pitch.x, y: (y - origin.y) / this.pitch.y }
  }

  /** What goes under the rooms, the rooms, and the signs over them. A sheet draws the first two itself. */
  draw(): SpriteBuffer[] {
    const { rooms, sheet } = this.hud
    const plain = sheet ? [] : rooms
    return [
      plain.flatMap((room) => room.exits.flatMap((exit) => this.passage(room, exit))),
      plain.flatMap((room) => this.floor(room)),
      rooms.flatMap((room) => room.exits.flatMap((exit) => this.signs(room, exit))),
    ].map(toSprites)
  }

  /** The command that a tap on this point of the board stands for, if any. */
  commandAt(point: Position): string | undefined {
    const { room: here, rooms } = this.hud
    const isNear = ({ x, y }: Position, width: number, height: number): boolean =>
      Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= height / 2
    const isOn = (room: Position | undefined): boolean =>
      !!room && isNear(this.centreOf(room), this.room.width, this.room.height)
    const exit = here.exits.find((way) => isNear(this.markOf(here, way), 1.2, 1.2) || isOn(way.to))
    if (exit) return exit.direction
    if (isOn(here)) return 'look'
    const name = rooms.find(isOn)?.name
    // "Go to" would walk to the nearest room of that name, which may be another.
    return rooms.filter((room) => room.name === name).length === 1 ? `go to ${name}` : undefined
  }

  private markOf(room: MapRoom, { direction }: MapExit): Position {
    const { x, y } = this.centreOf(room)
    return { x: x + (EXIT_AT[direction].x * this.pitch.x) / 2, y: y + (EXIT_AT[direction].y * this.pitch.y) / 2 }
  }

  private floor(room: MapRoom): Mark[] {
    const { x, y } = this.centreOf(room)
    return (cellOf(room) === cellOf(this.hud.room) ? HERE_PARTS : ROOM_PARTS).map((name, part) => ({
      tile: TILE[name],
      x: x + grid.xOf(this.room, part) - (this.room.width - 1) / 2,
      y: y + grid.yOf(this.room, part) - (this.room.height - 1) / 2,
    }))
  }

  /** A road to the room next door, and a trail of dots to any other. */
  private passage(room: MapRoom, exit: MapExit): Mark[] {
    if (!exit.to) return []
    const { x, y } = EXIT_AT[exit.direction]
    const isNextDoor = exit.to.x - room.x === Math.sign(x) && exit.to.y - room.y === Math.sign(y)
    if (isNextDoor && x * y === 0) return [{ ...this.markOf(room, exit), tile: x === 0 ? TILE.along : TILE.across }]
    const [from, to] = [this.centreOf(room), this.centreOf(exit.to)]
    const dots = Math.min(Math.round(Math.hypot(to.x - from.x, to.y - from.y) * DOTS_PER_TILE), MAX_DOTS_IN_TRAIL)
    return Array.from({ length: dots }, (_, dot) => ({
      tile: TILE.trail,
      x: from.x + ((to.x - from.x) * dot) / dots,
      y: from.y + ((to.y - from.y) * dot) / dots,
    }))
  }

  private signs(room: MapRoom, exit: MapExit): Mark[] {
    const { x, y } = this.markOf(room, exit)
    const { direction, locked, to } = exit
    const doubts = locked ? [TILE.locked] : to ? [] : [TILE.unknown]
    // A sheet has less room for signs, and shows stairs only where they are of use.
    const isShown = !this.hud.sheet || doubts.length > 0 || cellOf(room) === cellOf(this.hud.room)
    const tiles = isShown && (direction === 'up' || direction === 'down') ? [TILE[direction], ...doubts] : doubts
    return tiles.map((tile, place) => ({ tile, x: x + 0.7 * place, y }))
  }
}

export function toSprites(marks: Mark[]): SpriteBuffer {
  const sprites = spritesOf(createFrame(), 'marks', marks.length)
  for (const { tile, x, y } of marks) addSprite(sprites, tile, x, y)
  return sprites
}
