import { fieldsOf } from '../../engine/config/fields.ts'
import { readSettings, type Settings } from '../../engine/config/settings.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { planGame } from '../../engine/simulation/setup.ts'
import { isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { dailyGame } from '../daily.ts'
import { recordCleared, recordDaily, recordScore, recordsOf } from '../storage/records.ts'

/** Remembers the levels won, and the scores of games that were neither tuned nor undone. */
export function keepScore(session: PageSession): void {
  const { game, view, result } = session
  // Decided now, so that a game played across midnight still counts for its own day.
  const isDaily = isDailyGame(session)
  let before = session.latest
  // Once the autopilot has had a hand in a game, nothing in it is the player's to claim.
  let isDemo = view.isDemo?.(before)

  function record(score: number, table: string | undefined): boolean {
    // Nothing at all is no achievement, even as a first score.
    if (!view.score || table === undefined || (view.score.better === 'higher' && score <= 0)) return false
    if (isDaily) recordDaily(game.id, session.setup.seed, score, view.score)
    return recordScore(game.id, table, score, view.score)
  }

  session.watch((update) => {
    const { level, stage, status } = before
    before = update
    isDemo ||= view.isDemo?.(update)
    if (isDemo || update.replay) return
    const wasWon = update.stage > stage || (update.status === 'won' && status !== 'won')
    const levels = wasWon && isShipped(session) ? game.levels.map(({ name }) => name) : []
    if (levels.includes(level.name)) recordCleared(game.id, level.name, levels)

    const score = status === 'playing' && !update.assisted ? view.score?.of(update, session) : undefined
    if (score !== undefined) result.value = { score, isNewBest: record(score, tableOf(session, level.name)) }
    else if (update.assisted || (status !== 'playing' && update.status === 'playing')) result.value = undefined
  })
}

function isDailyGame({ game, card, setup }: PageSession): boolean {
  const options = dailyGame(card)
  if (setup.seed !== options.seed) return false
  const daily = planGame(game, options)
  return daily.levels[0].name === setup.levels[0].name && playsAlike(game, daily.settings, setup.settings)
}

/** The stored scores that this game competes with, best first. */
export function bestScores(session: PageSession, level = session.latest.level.name): number[] {
  const table = tableOf(session, level)
  return (table !== undefined && recordsOf(session.game.id).best[table]) || []
}

/** Each preset has tables of its own. A tuned game or a level from elsewhere has none. */
function tableOf(session: PageSession, level: string): string | undefined {
  const { game, setup, view } = session
  if (setup.levels[0].text !== '' && !isShipped(session)) return undefined
  const presets = [
    ['default', {}] as const,
    ...Object.entries(game.presets).map(([name, { config }]) => [name, config] as const),
  ]
  const preset = presets.find(([, config]) => playsAlike(game, setup.settings, readSettings(game.config, config)))?.[0]
  return preset && (view.score?.perLevel ? `${preset}/${level}` : preset)
}

function playsAlike(game: Game, one: Settings, other: Settings): boolean {
  return fieldsOf(game.config).every(({ key, cosmetic }) => cosmetic || one[key] === other[key])
}
