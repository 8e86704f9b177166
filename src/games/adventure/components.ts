import type { WorldWith } from 'myriad-arcade/engine'
import type { AdventureConfig } from './config.ts'
import type { Lexicon } from './lexicon.ts'
import type { Story } from './story/story.ts'

// Entities refer to each other as the story's parts do: by index among its rooms or its things.
export const COMPONENTS = {
  /** Which of the story's rooms or things this is, from 1. */
  part: { number: Int32Array },
  position: { x: Int16Array, y: Int16Array },
  explored: { visited: Uint8Array },
  /** One of `LATCH`. */
  latch: { state: Uint8Array },
  /** One of `HOLDER`, and which room or feature. */
  whereabouts: { holder: Uint8Array, index: Int32Array },
  traveller: { room: Int32Array, previous: Int32Array },
  /** The room that the player is about to enter, or `NONE`, and the `FATE` that they are about to meet. */
  intent: { room: Int32Array, fate: Uint8Array },
}

export const NONE = -1
/** bitECS gives no entity this id. */
export const NO_ENTITY = 0
export const FATE = { none: 0, win: 1, lose: 2 } as const

export type AdventureWorld = WorldWith<typeof COMPONENTS, AdventureConfig, AdventureResources>

export interface AdventureResources {
  /** One entry for each of the story's actions. */
  layers: { done: Uint8Array; hintsGiven: Uint8Array }
  values: {
    /** The things carried, in the order taken. */
    inventory: number[]
    roomsVisited: number
    puzzlesSolved: number
    /** The ids of the changes made, once there are any. By id, so that a later edition of a story can add more. */
    changesMade?: string[]
    /** What "it" and "them" mean. */
    mentioned: number[]
    /** What "again" repeats. */
    lastCommand: string
    /** A command with a `GAP` for the answer to the parser's question, and the things that were offered. */
    question: string
    choices: number[]
    /** The unknown word of the last line, what was suggested for it, and the part of the line not carried out. */
    typo: string
    suggestion: string
    mistyped: string
  }
  story: Story
  lexicon: Lexicon
  /** The entities of the oldest traveller and of the story's parts, or `NO_ENTITY`. */
  player: number
  roomIds: Int32Array
  thingIds: Int32Array
  /** The items in each place, by its `keyOf`. */
  contents: Map<number, Set<number>>
}
