import { differences } from '../../engine/config/differences.ts'
import { readSettings, type Settings } from '../../engine/config/settings.ts'
import { findPreset, type GameOptions } from '../../engine/setup.ts'
import { play } from '../navigation.ts'
import { notifyError } from '../ui/notices.tsx'
import type { Session } from './session.ts'

const SEEDS = 1_000_000

export function drawSeed(): string {
  return String(1 + Math.floor(Math.random() * SEEDS))
}

/** The session's options, live changes included, with only the keys that differ from its defaults, level and preset. */
export function currentOptions(
  { game, options, setup, latest }: Session,
  settings = latest.settings,
): GameOptions & { config: Settings } {
  const preset = readSettings(game.config, options.preset === undefined ? {} : findPreset(game, options.preset).config)
  return { ...options, config: differences(game, setup, settings, preset) }
}

/** Starts the same game again, with any of its options replaced. An undefined seed draws a new one. */
export function restart(
  session: Session,
  changes: GameOptions = {},
  { skipIntro = true, onFailure = notifyError } = {},
): Promise<boolean> {
  const options = { ...currentOptions(session), ...changes }
  // Another level or preset is a game to play.
  const isStress =
    session.isStress && options.level === session.options.level && options.preset === session.options.preset
  return play({ game: session.game.id, options, skipIntro, returnTo: session.returnTo, isStress }, onFailure)
}

/** What follows a win, if anything does. */
export function nextOptions(session: Session): GameOptions | undefined {
  const { game, view, latest } = session
  if (view.next) return view.next(session)
  const next = game.campaign ? undefined : levelAfter(session, latest.level.name)
  return next === undefined ? undefined : { level: next, seed: undefined }
}

/** The shipped level after this one, if this one is shipped. */
export function levelAfter(session: Session, name: string): string | undefined {
  const { levels } = session.game
  return isShipped(session) ? levels[levels.findIndex((level) => level.name === name) + 1]?.name : undefined
}

export function isShipped({ game, setup }: Session): boolean {
  const [first] = setup.levels
  return game.levels.some(({ name, text }) => name === first.name && text === first.text)
}
