import type { ComponentType } from 'preact'
import type { SetupOptions } from '../engine/simulation/setup.ts'
import type { Update } from '../host/update.ts'
import type { SpriteSheet, Tints } from '../render/art/sprite-sheet.ts'
import type { Point } from '../render/board-camera.ts'
import type { GameScene } from '../render/game-scene.ts'
import type { Tone, Tune } from './audio/sounds.ts'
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

/** A game that is the same for everyone, because the date is its seed. */
export interface DailyGame {
  title: string
  tagline: string
  options: NamedOptions
  /** The words for a result, such as "24 moves". */
  describe(stats: Update['stats']): string
}

/** What the menu knows of a game before its rules, its view or Phaser have loaded. */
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
  /** The menu's preset suits every shipped level, so it stays when one is picked or continued. */
  keepsPreset?: boolean
  /** Its game on the menu's Today card, if it has one. */
  daily?: DailyGame
  /** Config that suits this screen. It lies under a new game's own, unless an address names the seed. */
  screenConfig?(options: SetupOptions, embeddedIn?: Element): Record<string, string>
  /** A way to play that has a card of its own, at the top of the menu. */
  featured?: {
    title: string
    tagline: string
    preset: string
    /** Its picture, which is 340 pixels by 56, and cropped to fit. */
    colourAt(x: number, y: number): string
    /** An address with this preset builds this many without first asking the player. */
    entities?: number
  }
  /** Groups of shipped levels. Each can be started by a newcomer, and keeps its own progress. */
  chapters?: { title: string; firstLevel: string }[]
}

export type Listing = GameCard & { id: string }

/** Something the player can do. Each becomes keys, a button and a line of help. */
export interface Control<Hud = unknown, Config = unknown> {
  label: string
  /** A character, a place such as `KeyW`, or a name such as `ArrowUp`, `GamepadA` or `LeftStick`. */
  keys: string[]
  icon?: IconName
  /** Where its button goes: on the direction pad, beside it (the default), or nowhere because the game draws its own. */
  button?:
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
  /** The input line to send. A pointer or a stick adds its two numbers. */
  line?: string
  /** Or anything else to do. */
  press?(session: PageSession<Hud, Config>): void
  /** Hears a pointer's place on the board, or a stick's direction from -1 to 1. */
  move?(session: PageSession<Hud, Config>, to: Point): void
  /** Its name in `session.held` while it is down. If that is one of the game's `keys`, it is in `world.held` too. */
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

/** For each held key or input line, its keys. */
export type KeysByAction = Record<string, readonly string[]>

/** How a game looks, sounds and is played. Every part has a default, and three have a short form. */
export interface GameView<Hud = unknown, Config = unknown>
  extends Partial<Omit<FullView<Hud, Config>, 'controls' | 'status' | 'score'>> {
  controls?: KeysByAction | Control<Hud, Config>[]
  /** The names of stats, or what gives the figures. By default, the first four stats. */
  status?: readonly string[] | FullView<Hud, Config>['status']
  /** The stat that is kept as a high score when a game ends, or a rule of one's own. */
  score?: string | Score<Hud, Config>
  /** Parts to use in place of these in some games, chosen by the first update. */
  variant?(first: Update<Hud, Config>): GameView<Hud, Config> | undefined
}

/** A view as the shell reads it, with its defaults filled in. */
export interface FullView<Hud = unknown, Config = unknown> {
  goal: Varying<string, Hud, Config>
  /** Heads the card that opens a game. */
  intro?: { text: string; picture: TilePicture }
  /** Ways to begin, shown on that card in place of its Play button. */
  IntroChoices?: ComponentType<{ session: PageSession<Hud, Config> }>
  /** By default, a square for each cell and a dot for each sprite that the game paints. */
  Scene: new (
    session: never,
  ) => GameScene<Hud, Config>
  controls: Control<Hud, Config>[]
  gestures: Varying<Gesture[], Hud, Config>
  /** Its panel has buttons to run, pause and undo, so the toolbar leaves them out. */
  hasOwnClock?: boolean
  /** The board fills the window, with only Back and Workshop over it: no opening card, panel or status bar. */
  isBare?: boolean
  legend: Varying<{ sprite: string; label: string; help: string; tint?: string }[], Hud, Config>
  /** A sound that is named after an event's type plays whenever that event happens. */
  sounds: Record<string, Tone[]>
  music?: Tune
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
