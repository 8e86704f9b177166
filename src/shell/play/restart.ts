import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { currentOptions, isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { dailyGame } from '../catalog.ts'
import { play } from '../navigation.ts'
import { optionsOf } from './link.ts'

const SEEDS = 1_000_000

export function drawSeed(): string {
  return String(1 + (crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS))
}

/** Starts the same game again, with any of its options replaced. An undefined seed draws a new one. */
export function restart(
  session: PageSession,
  changes: SetupOptions = {},
  { skipIntro = true, onFailure = notifyError } = {},
): Promise<boolean> {
  const options = { ...currentOptions(session), ...changes }
  // Another level or preset is a game to play.
  const isStress =
    session.isStress && options.level === session.options.level && options.preset === session.options.preset
  const challenge = Object.keys(changes).length === 0 ? session.challenge : undefined
  const { game, returnTo, embedding } = session
  return play({ game: game.id, options, skipIntro, returnTo, embedding, isStress, challenge }, onFailure)
}

/** The same, but a campaign starts at the level in play where it can. */
export function restartLevel(
  session: PageSession,
  changes: SetupOptions,
  how?: Parameters<typeof restart>[2],
): Promise<boolean> {
  return restart(session, { ...currentLevel(session), ...changes }, how)
}

/** Asks first if a game under way would be left. `text` says why it must restart, and from where. */
export async function mayRestart(session: PageSession, text: string): Promise<boolean> {
  if (!session.isPlayed || session.isStress || session.latest.status !== 'playing') return true
  const kept = session.returnTo === '#/' ? ' This game will be kept under Saves.' : ''
  return (await ask({ title: 'Restart?', text: text + kept, choices: ['Restart'] }, session.ended)) !== undefined
}

/** The player's own restart. One level is soon played again, but a campaign is worth a question. */
export async function startAgain(session: PageSession, changes?: SetupOptions): Promise<void> {
  const { latest, setup } = session
  if (latest.stage === setup.firstStage || (await mayRestart(session, `This goes back to level ${setup.firstStage}.`)))
    await restart(session, changes)
}

/** A daily game or a friend's challenge is tried again as it was. Any other draws a new seed. */
export function playAgain(session: PageSession): Promise<boolean> {
  const isSet = session.challenge !== undefined || session.setup.seed === dailyGame(session.card).seed
  return restart(session, isSet ? {} : { seed: undefined })
}

/** What to change so that a campaign starts at the level in play. Nothing, if that level is generated from the first. */
export function currentLevel({ game, setup, latest }: PageSession): Pick<SetupOptions, 'level'> {
  const levels = setup.levels.slice(latest.stage - setup.firstStage)
  if (latest.stage === setup.firstStage || !levels[0]?.text) return {}
  return { level: optionsOf(game, { ...setup, levels }).level }
}

/** What follows a win, if anything does. */
export function nextOptions(session: PageSession): SetupOptions | undefined {
  const { game, view, latest } = session
  if (view.next) return view.next(session)
  if (game.campaign || !isShipped(session)) return undefined
  const next = game.levels[game.levels.findIndex(({ name }) => name === latest.level.name) + 1]
  return next && { level: next.name, seed: undefined }
}
