import type { AdventureWorld } from '../components.ts'
import { the } from '../describe.ts'

/** A command whose nouns have been found. */
export interface Order {
  verb: string
  /** The verb as it was typed. */
  phrase: string
  /** The "off" of "turn off the lamp". */
  particle?: string
  thing: number
  /** What follows the preposition. */
  other?: number
  /** Set if a noun may not mean the thing that it matched. It is said in place of any change to the world. */
  doubt?: string
}

/** Only what is carried is described. */
export function notCloseEnough(world: AdventureWorld, item: number): string {
  const [subject, object] = /[^s]s$/.test(world.story.things[item].name) ? ['They are', 'them'] : ['It is', 'it']
  return `You are not carrying ${the(world, item)}. ${subject} here: take ${object} for a closer look.`
}

export function notCarried(world: AdventureWorld, item: number): string {
  return `You are not carrying ${the(world, item)}. Try "take ${world.story.things[item].name}".`
}
