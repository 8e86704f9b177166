import type { AdventureWorld } from '../components.ts'
import { the } from '../describe.ts'

/** A command whose nouns have been found. */
export interface Order {
  verb: string
  /** The verb as it was typed. */
  phrase: string
  thing: number
  /** What follows the preposition. */
  other?: number
}

export function notCarried(world: AdventureWorld, item: number): string {
  return `You are not carrying ${the(world, item)}. Try "take ${world.story.things[item].name}".`
}
