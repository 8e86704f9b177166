import type { Components } from '../../engine/ecs/columns.ts'
import type { Pools, World } from '../../engine/ecs/world.ts'
import type { AdventureConfig } from './config.ts'
import type { Lexicon } from './lexicon.ts'
import type { Story } from './story/story.ts'

// Each pool is in the story's order, and entities refer to each other by that index, never by entity id.
export const COMPONENTS = {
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

export const POOLS = {
  rooms: ['position', 'explored'],
  features: ['latch'],
  items: ['whereabouts'],
  player: ['traveller', 'intent'],
} as const

export const NONE = -1
export const FATE = { none: 0, win: 1, lose: 2 } as const

export interface AdventureWorld extends World<AdventureConfig> {
  components: Components<typeof COMPONENTS>
  pools: Pools<typeof POOLS>
  /** One entry for each of the story's actions. */
  layers: { done: Uint8Array; hintsGiven: Uint8Array }
  values: {
    /** The things carried, in the order taken. */
    inventory: number[]
    roomsVisited: number
    puzzlesSolved: number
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
  /** The items in each room and feature, in the story's order. */
  contents: Map<number, number[]>
}
