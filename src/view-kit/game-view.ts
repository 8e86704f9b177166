import type { ComponentType } from 'preact'
import type { SetupOptions } from '../engine/simulation/setup.ts'
import type { Update } from '../host/update.ts'
import type { SpriteSheet, Tints } from '../render/art/sprite-sheet.ts'
import type { GameScene } from '../render/game-scene.ts'
import type { Soundtrack } from './audio/sounds.ts'
import type { PageSession } from './session.ts'
import type { IconName } from './ui/icon.tsx'

/** Time to see what happened, and for a key that was being hammered to come up. */
export const ENDING_DELAY_MS = 650

/** Tiles in rows. Each character stands for the sprites drawn there, bottom first. */
export interface TilePicture {
  rows: string[]
  key: Record<string, string[]>
}

export type NamedOptions = { level?: string; preset?: string }

/** What the menu knows of a game: `view/card.ts` exports one as `card`. It must not import Phaser or the rules. */
export interface GameCard {
  /** Its place in the menu. */
  order: number
  title: string
  /** Such as the name of its story. */
  subtitle?: string
  tagline: string
  /** A `#rrggbb` colour, light enough to carry dark text. */
  accent: string
  /** The game is played by typing in its panel, which then gets most of the room, and no key is a shortcut. */
  isTyped?: boolean
  sheet: SpriteSheet
  tints?: Tints
  /** The menu's picture, 12 tiles by 7. */
  picture: TilePicture
  /** What the menu opens, such as a preset. A bare address keeps the game's own defaults. */
  menuOptions?: NamedOptions
  /** What the daily game opens, with the date as its seed, if not the same as the menu. */
  dailyOptions?: NamedOptions
  /** Config that suits this screen. It lies under a new game's own, unless an address names the seed. */
  screenConfig?(options: SetupOptions): Record<string, string>
  /** Groups of shipped levels. Each can be started by a newcomer, and keeps its own progress. */
  chapters?: { title: string; firstLevel: string }[]
}

export type Listing = GameCard & { id: string }

/** Something the player can do. Each becomes keys, a button and a line of help. */
export interface Control<Hud = unknown, Config = unknown> {
  label: string
  /** Values of `KeyboardEvent.key`, with letters in lower case. A move's keys name places on a US keyboard. */
  keys: string[]
  icon: IconName
  /** Where its button goes: on the direction pad, beside it, or nowhere because the game draws its own. */
  button:
    | 'up'
    | 'down'
    | 'left'
    | 'right'
    | 'up-left'
    | 'up-right'
    | 'down-left'
    | 'down-right'
    | 'centre'
    | 'action'
    | 'none'
  /** The input line to send. */
  line?: string
  /** Or anything else to do. With neither, the scene reads it from `session.held`. */
  press?(session: PageSession<Hud, Config>): void
  /** One of the game's held keys: `hold KEY` is sent as it goes down, and `release KEY` as it comes up. */
  holds?: string
  /** Holding it down does it again. */
  repeats?: boolean
  /** It is offered only while this holds. */
  when?(update: Update<Hud, Config>): boolean
}

export interface Score<Hud, Config> {
  label: string
  better: 'lower' | 'higher'
  /** Whether each level keeps its own best. */
  perLevel: boolean
  /** Config keys that may differ between games that compete. */
  ignores?: string[]
  /** A number in the update that ends an attempt, and otherwise nothing. */
  of(update: Update<Hud, Config>, session: PageSession<Hud, Config>): number | undefined
}

/** A value, or what works it out from the update. Typed as a method, so that one game's view can stand in for any. */
type Varying<Value, Hud, Config> = Value | { of(update: Update<Hud, Config>): Value }['of']

export function valueIn<Value>(update: Update, varying: Varying<Value, unknown, unknown>): Value {
  return varying instanceof Function ? varying(update) : varying
}

/** For the help, something that a mouse, a finger or typing does, and the device if it needs one. */
export type Gesture = [gesture: string, effect: string, device?: 'mouse' | 'touch' | 'gamepad']

/** How a game looks and sounds: `view/view.ts` exports one as `view`. The shell supplies all the rest. */
export interface GameView<Hud = unknown, Config = unknown> {
  goal: Varying<string, Hud, Config>
  /** Heads the card that opens a game. */
  intro?: { text: string; picture: TilePicture }
  /** Ways to begin, shown on that card in place of its Play button. */
  IntroChoices?: ComponentType<{ session: PageSession<Hud, Config> }>
  createScene(session: PageSession<Hud, Config>): GameScene<Hud, Config>
  controls: Control<Hud, Config>[]
  gestures: Varying<Gesture[], Hud, Config>
  /** Its panel has buttons to run, pause and undo, so the toolbar leaves them out. */
  hasOwnClock?: boolean
  legend: Varying<{ sprite: string; label: string; help: string; tint?: string }[], Hud, Config>
  soundtrack: Soundtrack
  /** The figures in the status bar. */
  status(update: Update<Hud, Config>): { label: string; value: string | number }[]
  /** The status bar's sentence, which screen readers announce. */
  message?(update: Update<Hud, Config>): string
  /** Said to screen readers alone, for what others see on the board. */
  announce?(update: Update<Hud, Config>): string
  score?: Score<Hud, Config>
  /** One to three, in the update that wins a level. Undo does not forfeit them, but tuning does. */
  stars?(update: Update<Hud, Config>): number | undefined
  /** The line that Undo or Redo sends, if not that word alone. */
  travelLine?(session: PageSession<Hud, Config>, way: 'undo' | 'redo'): string
  /** Whether the game is playing itself. It then sets no record, wins no level, and is not stored. */
  isDemo?(update: Update<Hud, Config>): boolean
  /** What the view has gathered, such as a chart. It is stored with the game, and comes back as `session.viewState`. */
  keep?(session: PageSession<Hud, Config>): Uint8Array
  /** The card shown over a finished game, if any. `delayMs` leaves time for a finale on the board. */
  ending?(
    update: Update<Hud, Config>,
  ): { title: string; text: string; picture?: TilePicture; delayMs?: number } | undefined
  /** What "Next" opens after a win. By default, the next shipped level of a game with no campaign. */
  next?(session: PageSession<Hud, Config>): SetupOptions | undefined
  /** Beside the board, or under it on a narrow screen. */
  Panel?: ComponentType<{ session: PageSession<Hud, Config> }>
  /** Over the board. */
  Overlay?: ComponentType<{ session: PageSession<Hud, Config> }>
}
