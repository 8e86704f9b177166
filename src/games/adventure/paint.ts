import type { Frame } from 'myriad-arcade/engine'
import type { AdventureWorld } from './components.ts'
import { describeRoom, scoreOf } from './describe.ts'
import { inScope } from './items.ts'
import { nounWords } from './parser/words.ts'
import { cellOf, type Direction, type Position } from './position.ts'
import { here, holds, isCarried, isPassable, isVisited, tell } from './state.ts'
import type { Drawing, Stamp, Thing } from './story/story.ts'

export interface MapExit {
  direction: Direction
  /** Locked or blocked, for now. */
  locked: boolean
  /** The room beyond, once it has been explored. */
  to?: Position & { name: string }
}

export interface MapRoom extends Position {
  name: string
  symbol: string
  exits: MapExit[]
  hasPicture: boolean
}

/** A story's own pictures, as they are now. Its size is in rooms. */
export interface MapSheet {
  width: number
  height: number
  colours: Record<string, string>
  backdrop: Stamp[]
  /** Those of the explored rooms. */
  stamps: Stamp[]
}

export interface AdventureHud {
  title: string
  score: number
  puzzlesSolved: number
  puzzles: number
  inventory: string[]
  maxItems: number
  room: MapRoom
  /** What `look` would say. */
  look: string
  /** The explored rooms. In a big story, only those near the player. */
  rooms: MapRoom[]
  sheet?: MapSheet
  /** What is in sight and not carried. Each name can be typed as it is. */
  nouns: { name: string; kind: Thing['kind'] }[]
  /** The answers to the parser's question, if it has offered any. */
  choices: string[]
  /** The parser has asked a question, which a thing's name would answer. */
  isAsking: boolean
  /** Those of the page's verbs for which the story has a use of its own. */
  ownVerbs: string[]
}

const MAP_RADIUS = 16
const MAX_MAPPED_ROOMS = (2 * MAP_RADIUS + 1) * (2 * MAP_RADIUS + 1)

export function paint(world: AdventureWorld, frame: Frame<AdventureHud>): void {
  const { story, values } = world
  const room = mapRoom(world, here(world))
  const nameOf = (thing: number): string => story.things[thing].name
  frame.width = story.width
  frame.height = story.height
  frame.focus = { x: room.x + 0.5, y: room.y + 0.5 }
  frame.hud = {
    title: story.title,
    score: scoreOf(world.config, values),
    puzzlesSolved: values.puzzlesSolved,
    puzzles: world.lexicon.puzzles,
    inventory: values.inventory.map(nameOf),
    maxItems: world.config.maxItems,
    room,
    look: describeRoom(world),
    rooms: roomsToMap(world).flatMap((index) =>
      isVisited(world, index) || index === here(world) ? mapRoom(world, index) : [],
    ),
    sheet: mapSheet(world),
    nouns: thingsSeen(world).flatMap((thing) =>
      isCarried(world, thing) ? [] : { name: nameOf(thing), kind: story.things[thing].kind },
    ),
    choices: values.choices.map(nameOf),
    ownVerbs: ['save', 'restore', 'load'].filter((verb) => world.lexicon.verbs.has(verb)),
    isAsking: values.question !== '',
  }
}

/** Scenery counts only if the room's description names it: the rest is there to be found by looking closer. */
function thingsSeen(world: AdventureWorld): number[] {
  const { rooms, things } = world.story
  const described = new Set(nounWords(tell(world, rooms[here(world)].description)))
  return inScope(world).filter(
    (thing) => things[thing].kind !== 'scenery' || [...things[thing].words].every((word) => described.has(word)),
  )
}

function mapSheet(world: AdventureWorld): MapSheet | undefined {
  const { sheet, width, height } = world.story
  if (!sheet) return undefined
  const stampsOf = (drawing: Drawing): Stamp[] =>
    drawing.flatMap(({ when, draw, otherwise }) => (holds(world, when) ? draw : otherwise))
  const stamps = sheet.rooms.flatMap((drawing, room) => (isVisited(world, room) ? stampsOf(drawing) : []))
  return { width, height, colours: sheet.colours, backdrop: stampsOf(sheet.backdrop), stamps }
}

function roomsToMap(world: AdventureWorld): number[] {
  const { rooms, width, height } = world.story
  if (rooms.length <= MAX_MAPPED_ROOMS) return [...rooms.keys()]
  const centre = rooms[here(world)]
  const near: number[] = []
  for (let y = Math.max(0, centre.y - MAP_RADIUS); y <= Math.min(height - 1, centre.y + MAP_RADIUS); y++) {
    for (let x = Math.max(0, centre.x - MAP_RADIUS); x <= Math.min(width - 1, centre.x + MAP_RADIUS); x++) {
      const room = world.lexicon.roomAt.get(cellOf({ x, y }))
      if (room !== undefined) near.push(room)
    }
  }
  return near
}

function mapRoom(world: AdventureWorld, index: number): MapRoom {
  const { rooms } = world.story
  const { x, y, name, symbol } = rooms[index]
  const exits = rooms[index].exits.map((exit): MapExit => {
    const beyond = rooms[exit.to]
    return {
      direction: exit.direction,
      locked: !isPassable(world, exit),
      ...(isVisited(world, exit.to) && { to: { x: beyond.x, y: beyond.y, name: beyond.name } }),
    }
  })
  return { x, y, name, symbol, exits, hasPicture: !!world.story.sheet?.rooms[index].length }
}
