import type { Direction, Position } from './position.ts'
import type { Condition, Prose } from './story/story.ts'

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
