import type { ReadonlySignal } from '@preact/signals'

/** What a game has in somebody else's page, in place of the arcade's window and address. */
export interface Embedding {
  /** Holds all of the game, and hears its keys. */
  element: HTMLElement
  hasToolbar: boolean
  /** There is one set of notices and tools, and it shows in the game that was last touched. */
  isInFront: ReadonlySignal<boolean>
  /** Puts another game in this one's place. */
  open(launch: object, onFailure: (error: unknown) => void): Promise<boolean>
}
