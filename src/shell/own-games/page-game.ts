import type { Game } from '../../engine/simulation/game.ts'
import type { Feed, GameScene } from '../../render/game-scene.ts'
import type { Tone } from '../../view-kit/audio/sounds.ts'

/** A game of one's own, with how it looks. Whatever is left out has a default, or is that of the game it extends. */
export interface PageGame {
  game: Game
  title?: string
  /** One sentence, for the menu and the opening card. */
  goal?: string
  /** A `#rrggbb` colour, light enough to carry dark text. */
  accent?: string
  /** By default, a dot for each thing that the game paints. */
  Scene?: new (
    feed: Feed<never, never>,
  ) => GameScene<never, never>
  /** For each held key or input line, its keys on the keyboard, as `KeyboardEvent.key` names them. */
  controls?: Record<string, readonly string[]>
  /** The stats in the status bar. By default, the first four. */
  status?: readonly string[]
  /** The stat that is kept as a high score when a game ends. */
  score?: string
  /** By the type of the event that plays it. */
  sounds?: Record<string, Tone[]>
}
