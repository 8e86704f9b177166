import { isGenerated } from '../../engine/simulation/level.ts'
import { optionsOf, type SetupOptions } from '../../engine/simulation/setup.ts'
import { currentOptions, isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { isDay } from '../daily.ts'
import { play } from '../navigation.ts'
import { recordNext, recordsOf } from '../storage/records.ts'

const SEEDS = 1_000_000

export function drawSeed(): string {
  return String(1 + (crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS))
}

/** Starts the same game again, with any of its options replaced. An undefined seed draws a new one. */
export function restart(
  session: PageSession,
  changes: SetupOptions = {},
  { skipIntro = true, keepsChallenge = true, onFailure = notifyError } = {},
): Promise<boolean> {
  const options = { ...currentOptions(session), ...changes }
  // Another level or preset is a game to play.
  const isStress =
    session.isStress && options.level === session.options.level && options.preset === session.options.preset
  // A view changes the config to go into a demo and out again, which is still the friend's game.
  const isSameGame = keepsChallenge && Object.keys(changes).every((option) => option === 'config')
  const challenge = isSameGame ? session.challenge : undefined
  const { game, returnTo, embedding } = session
  return play({ game: game.id, options, skipIntro, returnTo, embedding, isStress, challenge }, onFailure)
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
  return restart(session, hasFixedSeed(session) ? {} : { seed: undefined })
}

/** Whether this is a daily game or a friend's challenge. */
export function hasFixedSeed({ challenge, setup }: PageSession): boolean {
  return challenge !== undefined || isDay(setup.seed)
}

/** Opens what follows a win. Continue leads there too, even before it is played. */
export function playNext(session: PageSession, next: SetupOptions): Promise<boolean> {
  if (session.returnTo === '#/') recordNext(session.game.id, { ...currentOptions(session), ...next })
  return restart(session, next, { skipIntro: false })
}

/** What a change of tuning or a shared link goes back to the start of. A generated level may be a whole run of walls or floors. */
export function restartScope({ setup, latest }: PageSession): 'level' | 'game' {
  return isGenerated(setup.levels[latest.stage - setup.firstStage]) ? 'game' : 'level'
}

/** What to change so that a campaign starts at the level in play. Nothing, if that level is generated from the first. */
export function currentLevel({ game, setup, latest }: PageSession): Pick<SetupOptions, 'level'> {
  const levels = setup.levels.slice(latest.stage - setup.firstStage)
  if (latest.stage === setup.firstStage || !levels[0]?.text) return {}
  return { level: optionsOf(game, { ...setup, levels }).level }
}

/** What follows a win, if anything does. */
export function nextOptions(session: PageSession): SetupOptions | undefined {
  const { game, card, view, latest } = session
  if (view.next) return view.next(session)
  if (game.campaign || !isShipped(session)) return undefined
  const next = game.levels[game.levels.findIndex(({ name }) => name === latest.level.name) + 1]
  // The menu may open a later chapter first, so the last level leads to a chapter that has not been begun.
  const { cleared } = recordsOf(game.id)
  const level = next?.name ?? card.chapters?.find(({ firstLevel }) => !cleared.includes(firstLevel))?.firstLevel
  return level === undefined ? undefined : { level, seed: undefined }
}
