import type { SetupOptions } from '../engine/simulation/setup.ts'

/** A stored game that the player may continue, or else start over. */
export interface Offer {
  summary: string
  /** Opens it, and then plays `line` in it if it is a typed game. */
  resume(line?: string): Promise<boolean>
  /** Opens a new game. It is absent when the new game is the one on screen. */
  startOver?(): Promise<boolean>
}

/** What a view may ask of the page around it, as `session.arcade`. A game that is left is always kept under Saves. */
export interface Arcade {
  /** Starts the same game again, with any of its options replaced. An undefined seed draws a new one. */
  restart(changes?: SetupOptions, how?: { skipIntro?: boolean }): Promise<boolean>
  /** Starts this game afresh from these options alone. */
  open(options: SetupOptions, how?: { skipIntro?: boolean }): Promise<boolean>
  /** Goes back to the game that was last under way, and resolves to whether there was one. */
  resume(): Promise<boolean>
  /**
   * Resolves to the save's name once it is written, or to nothing if the browser refused, which the player is told.
   * Success is announced too, except in a typed game, which has its own words.
   */
  save(name?: string): Promise<string | undefined>
  /** Opens the last save of that name, or the last of all, and resolves to whether it opened. */
  restore(name?: string): Promise<boolean>
  /** Newest first. */
  saveNames(): Promise<string[]>
  /** The stored scores that this game competes with, best first. */
  bestScores(level?: string): number[]
  /** Whether the last score that this game recorded was a new best. */
  isNewBest(): boolean
  /** A link to this game that names the score just made as the one to beat. Nothing, if it would be too long. */
  challengeLink(): string | undefined
  showLevels(): void
  /** Opens the dialog that copies a link to this game. */
  share(): void
}
