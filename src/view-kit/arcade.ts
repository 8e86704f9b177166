import type { SetupOptions } from '../engine/simulation/setup.ts'

/** A game of the same story and settings that was played before, as the page keeps it. */
export interface EarlierGame {
  summary: string
  savedAt: number
  /** Opens it in place of this one. */
  resume(): Promise<boolean>
}

/** What a view may ask of the page around it, as `session.arcade`. The shell implements it. */
export interface Arcade {
  /** Starts the same game again, with any of its options replaced. An undefined seed draws a new one. */
  restart(changes?: SetupOptions, how?: { skipIntro?: boolean }): Promise<boolean>
  /** Starts this game afresh from these options alone. */
  open(options: SetupOptions): Promise<boolean>
  /** Saves in the browser, and tells the player how it went. */
  save(): Promise<void>
  /** Goes back to the last save made by hand. */
  loadLastSave(): Promise<void>
  /** Newest first. */
  earlierGames(): Promise<EarlierGame[]>
  /** Goes back to where `save` was last typed in an earlier game, and resolves to whether there was such a place. */
  restoreEarlierGame(): Promise<boolean>
  /** The stored scores that this game competes with, best first. */
  bestScores(level?: string): number[]
  /** Whether the last score that this game recorded was a new best. */
  isNewBest(): boolean
  showLevels(): void
}
