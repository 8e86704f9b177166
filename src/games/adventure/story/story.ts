import type { Level, Place, Warning } from 'myriad-arcade/engine'
import type { Direction, Position } from '../position.ts'

/** Each condition and effect, and the kind of id that follows it. */
export const TESTS = {
  carrying: 'item',
  done: 'action',
  open: 'door or container',
  locked: 'door or container',
  visited: 'room',
  at: 'room',
  made: 'change',
} as const

export const EFFECTS = {
  give: 'item',
  reveal: 'item',
  remove: 'item',
  unlock: 'door or container',
  open: 'door or container',
  go: 'room',
} as const

export const ENDINGS = ['win', 'lose'] as const

export interface Condition {
  test: keyof typeof TESTS
  target: number
  negated: boolean
}

export interface Effect {
  change: keyof typeof EFFECTS | (typeof ENDINGS)[number]
  target: number
}

/** Text that follows the state: each passage says one thing if its conditions hold, and another if not. */
export type Prose = { when: Condition[]; say: string; otherwise: string }[]

export const LATCH = { open: 0, closed: 1, locked: 2 } as const

/** Where an item can be. A `room` or a `feature` comes with an index. */
export const HOLDER = { nowhere: 0, player: 1, room: 2, feature: 3 } as const

export interface Whereabouts {
  holder: number
  index: number
}

/** A feature or an item. Scenery is a feature that is only there to be looked at. */
export interface Thing {
  kind: 'item' | 'feature' | 'scenery'
  name: string
  /** The words of its name, and its synonyms. */
  words: ReadonlySet<string>
  /** Words that mean it only when they mean nothing else in sight. */
  parts: ReadonlySet<string>
  /** Those of its `parts` that are only for looking at, and never act on it. */
  mentions?: ReadonlySet<string>
  description: Prose
  /** What it answers to verbs that change nothing. */
  replies: ReadonlyMap<string, Prose>
  opens?: 'door' | 'container'
  latch?: number
  /** The way that entering or climbing it goes. */
  leads?: Direction
  /** It is only there while these hold. */
  when?: Condition[]
  start?: Whereabouts
  /** The verbs that an item is the tool for. */
  usedFor?: string[]
}

/** What a verb does to one thing, perhaps with an item. */
export interface Action {
  id?: string
  isPuzzle: boolean
  /** It happens once and is remembered, because it has an id or effects. */
  isOnce: boolean
  verbs: string[]
  /** Those of the `verbs` written as "only WORD": each verb, and its words that need no item named. */
  exactVerbs?: ReadonlyMap<string, string[]>
  /** Whole commands that do it, with the choices for each word. */
  phrases?: string[][][]
  on: number
  tool?: number
  when: Condition[]
  say: Prose
  otherwise?: Prose
  needs?: Prose
  again?: Prose
  effects: Effect[]
  hints: Prose[]
  place?: Place
}

/** An optional alteration, on which only text, pictures and other changes can depend. A solver can ignore it. */
export interface Change
  extends Pick<Action, 'verbs' | 'phrases' | 'tool' | 'when' | 'say' | 'otherwise' | 'needs' | 'again'> {
  id: string
  /** Without it, only its phrases make it, and anywhere. */
  on?: number
  /** More words for that thing, once the change is made. */
  mentions: ReadonlySet<string>
  /** Added to the refusal of another change that waits for this one. */
  awaited?: Prose
  /** Its line in the report at the end. */
  report?: Prose
}

/** A room's side, and the paper round the map, in pixels. */
export const SHEET = { room: 32, margin: 12 }

/** A picture on the sheet, repeated to fill its box. A row's characters are colours, and "." is clear. */
export interface Stamp {
  rows: string[]
  x: number
  y: number
  width: number
  height: number
}

/** Like prose, each part draws one thing if its conditions hold, and another if not. */
export type Drawing = { when: Condition[]; draw: Stamp[]; otherwise: Stamp[] }[]

/** The map of a story that has pictures. */
export interface Sheet {
  colours: Record<string, string>
  backdrop: Drawing
  /** By room. */
  rooms: Drawing[]
}

/** A story ready to play. Its parts refer to each other by index, and none of it changes in play. */
export interface Story {
  title: string
  intro: string
  width: number
  height: number
  start: number
  rooms: Room[]
  /** The features, and from `firstItem` on the items. */
  things: Thing[]
  firstItem: number
  /** Scenery that is in every room. */
  everywhere: number[]
  actions: Action[]
  changes: Change[]
  /** What goes before the changes' lines at the end. */
  reportHeading?: string
  /** The answers to verbs that nothing else answers. */
  replies: ReadonlyMap<string, Prose>
  sheet?: Sheet
}

export interface StoryLevel extends Level {
  story: Story
  /** Where in the file each room is defined. */
  roomPlaces: Place[]
  /** Doubts about the file's text. */
  warnings: Warning[]
}

export function plainProse(say: string): Prose {
  return [{ when: [], say, otherwise: '' }]
}

export interface Exit {
  direction: Direction
  to: number
  /** The feature that bars the way while it is locked. */
  door?: number
  when?: Condition[]
  /** Why the player cannot pass while `when` fails. */
  blocked?: Prose
}

export interface Room extends Position {
  name: string
  symbol: string
  description: Prose
  exits: Exit[]
  /** Its features, by their index among the story's things. */
  features: number[]
}

export function exitOf(room: Room, direction: Direction): Exit | undefined {
  return room.exits.find((exit) => exit.direction === direction)
}
