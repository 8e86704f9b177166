import { addSprite, createFrame, numberTiles, type SpriteBuffer, spritesOf } from '../../../engine/simulation/frame.ts'
import type { AdventureHud, MapExit, MapRoom } from '../paint.ts'
import { cellOf, type Direction, type Position } from '../position.ts'

const ROOM_PARTS = ['room0', 'room1', 'room2', 'room3', 'room4', 'room5'] as const
const HERE_PARTS = ['here0', 'here1', 'here2', 'here3', 'here4', 'here5'] as const
const MARKS = ['ground', 'across', 'along', 'trail', 'unknown', 'locked', 'up', 'down', 'player'] as const

export const TILE = numberTiles([...ROOM_PARTS, ...HERE_PARTS, ...MARKS])

/** In tiles. Rooms lie one tile apart, which leaves space for what joins them. */
export const ROOM = { width: 3, height: 2 }
const PITCH = { x: ROOM.width + 1, y: ROOM.height + 1 }
const DOTS_PER_TILE = 3
const MAX_DOTS_IN_TRAIL = 96

/** Where each exit is marked, from the middle of its room. */
const EXIT_AT: Record<Direction, Position> = {
  north: { x: 0, y: -1.5 },
  south: { x: 0, y: 1.5 },
  east: { x: 2, y: 0 },
  west: { x: -2, y: 0 },
  northeast: { x: 2, y: -1.5 },
  northwest: { x: -2, y: -1.5 },
  southeast: { x: 2, y: 1.5 },
  southwest: { x: -2, y: 1.5 },
  up: { x: 1.3, y: -1.05 },
  down: { x: 1.3, y: 1.05 },
}

type Mark = Position & { tile: number }

/** The explored rooms laid out on a board that just holds them, with a tile to spare all round. */
export class MapLayout {
  readonly width: number
  readonly height: number
  private readonly first: Position

  constructor(readonly hud: AdventureHud) {
    const xs = hud.rooms.map(({ x }) => x)
    const ys = hud.rooms.map(({ y }) => y)
    this.first = { x: Math.min(...xs), y: Math.min(...ys) }
    this.width = (Math.max(...xs) - this.first.x + 1) * PITCH.x + 1
    this.height = (Math.max(...ys) - this.first.y + 1) * PITCH.y + 1
  }

  centreOf({ x, y }: Position): Position {
    return {
      x: (x - this.first.x) * PITCH.x + 1 + ROOM.width / 2,
      y: (y - this.first.y) * PITCH.y + 1 + ROOM.height / 2,
    }
  }

  /** What goes under the rooms, the rooms, and the signs over them. */
  draw(): SpriteBuffer[] {
    const { rooms } = this.hud
    return [
      rooms.flatMap((room) => room.exits.flatMap((exit) => this.passage(room, exit))),
      rooms.flatMap((room) => this.floor(room)),
      rooms.flatMap((room) => room.exits.flatMap((exit) => this.signs(room, exit))),
    ].map(toSprites)
  }

  /** The command that a tap on this point of the board stands for, if any. */
  commandAt(point: Position): string | undefined {
    const { room: here, rooms } = this.hud
    const isNear = ({ x, y }: Position, width: number, height: number): boolean =>
      Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= height / 2
    const isOn = (room: Position | undefined): boolean => !!room && isNear(this.centreOf(room), ROOM.width, ROOM.height)
    const exit = here.exits.find((way) => isNear(this.markOf(here, way), 1.2, 1.2) || isOn(way.to))
    if (exit) return exit.direction
    if (isOn(here)) return 'look'
    const name = rooms.find(isOn)?.name
    // "Go to" would walk to the nearest room of that name, which may be another.
    return rooms.filter((room) => room.name === name).length === 1 ? `go to ${name}` : undefined
  }

  private markOf(room: MapRoom, { direction }: MapExit): Position {
    const { x, y } = this.centreOf(room)
    return { x: x + EXIT_AT[direction].x, y: y + EXIT_AT[direction].y }
  }

  private floor(room: MapRoom): Mark[] {
    const { x, y } = this.centreOf(room)
    return (cellOf(room) === cellOf(this.hud.room) ? HERE_PARTS : ROOM_PARTS).map((name, part) => ({
      tile: TILE[name],
      x: x + (part % ROOM.width) - (ROOM.width - 1) / 2,
      y: y + Math.floor(part / ROOM.width) - (ROOM.height - 1) / 2,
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
    const tiles = direction === 'up' || direction === 'down' ? [TILE[direction], ...doubts] : doubts
    return tiles.map((tile, place) => ({ tile, x: x + 0.7 * place, y }))
  }
}

export function toSprites(marks: Mark[]): SpriteBuffer {
  const sprites = spritesOf(createFrame(), 'marks', marks.length)
  for (const { tile, x, y } of marks) addSprite(sprites, tile, x, y)
  return sprites
}
