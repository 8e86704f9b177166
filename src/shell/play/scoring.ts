import { findField } from '../../engine/config/fields.ts'
import { readSettings, type Settings } from '../../engine/config/settings.ts'
import { planGame } from '../../engine/simulation/setup.ts'
import { isTravel } from '../../host/update.ts'
import { isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { dailyGame } from '../catalog.ts'
import { recordCleared, recordDaily, recordScore, recordStars, recordsOf } from '../storage/records.ts'

const TUNED = 'This game was tuned, so it sets no record, and wins no level.'
const REPLAYED = 'This game began as a replay, so it sets no record, and wins no level.'
const DEMO = 'The game played itself, so it sets no record.'
const UNDONE = 'You used Undo, so this game sets no record.'
const ASSISTED = 'This game was undone or edited on the way, so it sets no record.'

/** Remembers the levels won in games that were not tuned, and their scores if nothing was undone either. */
export function keepScore(session: PageSession): void {
  const { game, view, result } = session
  // Decided now, so that a game played across midnight still counts for its own day.
  const isDaily = isDailyGame(session)
  const chapterStarts = session.card.chapters?.map(({ firstLevel }) => firstLevel)
  let before = session.latest
  // Why no level that is won counts. Undo is not such a reason, though it forfeits the score.
  const isTuned =
    (isShipped(session) && !presetOf(session)) || !playsAlike(session, before.settings, session.setup.settings)
  let whyNoWin = before.replay ? REPLAYED : isTuned ? TUNED : undefined
  let hasUndone = false
  // Once the autopilot has had a hand in a game, nothing in it is the player's to claim.
  let isDemo = view.isDemo?.(before)

  function record(score: number, table: string | undefined): boolean {
    // Nothing at all is no achievement, even as a first score.
    if (!view.score || table === undefined || (view.score.better === 'higher' && score <= 0)) return false
    if (isDaily) recordDaily(game.id, session.setup.seed, score, view.score)
    return recordScore(game.id, table, score, view.score)
  }

  session.watch((update) => {
    const { level, stage, status, settings } = before
    before = update
    isDemo ||= view.isDemo?.(update)
    hasUndone ||= isTravel(update.line) && update.outcome !== 'none'
    if (isDemo) whyNoWin = DEMO
    else if (update.settings !== settings && !playsAlike(session, update.settings, settings)) whyNoWin ??= TUNED
    session.whyNoRecord.value = whyNoWin ?? (update.assisted ? (hasUndone ? UNDONE : ASSISTED) : undefined)
    if (isDemo || update.replay) return

    const wasWon = update.stage > stage || (update.status === 'won' && status !== 'won')
    if (wasWon || update.status !== 'won') session.stars.value = wasWon ? view.stars?.(update) : undefined
    if (wasWon && !whyNoWin) {
      const levels = isShipped(session) ? game.levels.map(({ name }) => name) : []
      if (levels.includes(level.name)) recordCleared(game.id, level.name, levels, chapterStarts)
      if (session.stars.value && tableOf(session, level.name)) recordStars(game.id, level.name, session.stars.value)
    }

    const score = status === 'playing' && !update.assisted ? view.score?.of(update, session) : undefined
    if (score !== undefined) result.value = { score, isNewBest: record(score, tableOf(session, level.name)) }
    else if (update.assisted || (status !== 'playing' && update.status === 'playing')) result.value = undefined
  })
}

function isDailyGame(session: PageSession): boolean {
  const { game, card, setup } = session
  const options = dailyGame(card)
  if (setup.seed !== options.seed) return false
  const daily = planGame(game, options)
  return daily.levels[0].name === setup.levels[0].name && playsAlike(session, daily.settings, setup.settings)
}

/** The stored scores that this game competes with, best first. */
export function bestScores(session: PageSession, level = session.latest.level.name): number[] {
  const table = tableOf(session, level)
  return (table !== undefined && recordsOf(session.game.id).best[table]) || []
}

/** Each preset has tables of its own. A tuned game or a level from elsewhere has none. */
function tableOf(session: PageSession, level: string): string | undefined {
  if (session.setup.levels[0].text !== '' && !isShipped(session)) return undefined
  const preset = presetOf(session)
  return preset && (session.view.score?.perLevel ? `${preset}/${level}` : preset)
}

/** The preset that the game began with, going by how it plays and not by what it is called. */
function presetOf(session: PageSession): string | undefined {
  const { game, setup } = session
  return Object.entries({ default: { config: {} }, ...game.presets }).find(([, { config }]) =>
    playsAlike(session, setup.settings, readSettings(game.config, config)),
  )?.[0]
}

function playsAlike({ game, view }: PageSession, one: Settings, other: Settings): boolean {
  return Object.keys({ ...one, ...other }).every(
    (key) => one[key] === other[key] || findField(game.config, key)?.cosmetic || view.score?.ignores?.includes(key),
  )
}
