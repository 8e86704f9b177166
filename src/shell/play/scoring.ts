import { findField } from '../../engine/config/fields.ts'
import { readSettings, type Settings } from '../../engine/config/settings.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { planGame } from '../../engine/simulation/setup.ts'
import { isTravel, type Update } from '../../host/update.ts'
import { isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { isDay, shareLine, today } from '../daily.ts'
import { type Measure, recordCleared, recordDaily, recordScore, recordStars, recordsOf } from '../storage/records.ts'

const TUNED = 'This game was tuned, so it sets no record, and wins no level.'
const REPLAYED = 'This game began as a replay, so it sets no record, and wins no level.'
const DEMO = 'The game played itself, so it sets no record.'
const UNDONE = 'You used Undo, so this game sets no record.'
const ASSISTED = 'This game was undone or edited on the way, so it sets no record.'

/** Remembers the levels won in games that were not tuned, and their scores if nothing was undone either. */
export function keepScore(session: PageSession): void {
  const { game, view, result } = session
  const day = dayOf(session)
  // Decided now, so that a game played across midnight still counts for its own day.
  const isOnTime = day === today()
  const chapterStarts = session.card.chapters?.map(({ firstLevel }) => firstLevel)
  let before = session.latest
  // Why no level that is won counts. Undo is not such a reason, though it forfeits the score.
  const isTuned =
    (isShipped(session) && !presetOf(session)) || !playsAlike(session, before.settings, session.setup.settings)
  let whyNoWin = before.replay ? REPLAYED : isTuned ? TUNED : undefined
  let hasUndone = false
  let isEdited = false
  // Once the autopilot has had a hand in a game, nothing in it is the player's to claim.
  let isDemo = view.isDemo?.(before)

  function record(score: number, table: string | undefined): boolean {
    return table !== undefined && isAchievement(score, view.score) && recordScore(game.id, table, score, view.score)
  }

  /** A daily game allows undo, and its line to share says so. */
  function recordDay(score: number, { stats, assisted }: Update): void {
    const { daily } = session.card
    if (!day || !daily || whyNoWin || isEdited || !isAchievement(score, view.score)) return
    recordDaily(game.id, day, { score, words: daily.describe(stats), hasUndone: assisted, isOnTime }, view.score)
    session.dailyLine.value = shareLine(day)
  }

  session.watch((update) => {
    const { level, stage, status, settings, assisted } = before
    before = update
    isDemo ||= view.isDemo?.(update)
    hasUndone ||= isTravel(update.line) && update.outcome !== 'none'
    isEdited ||= update.assisted && !assisted && !hasUndone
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

    const score = status === 'playing' ? view.score?.of(update, session) : undefined
    if (score !== undefined) recordDay(score, update)
    else if (update.status === 'playing') session.dailyLine.value = undefined
    if (score !== undefined && !update.assisted)
      result.value = { score, isNewBest: record(score, tableOf(session, level.name)) }
    else if (update.assisted || (status !== 'playing' && update.status === 'playing')) result.value = undefined
  })
}

/** Nothing at all is no achievement, even as a first score. */
function isAchievement(score: number, measure: Measure | undefined): measure is Measure {
  return measure !== undefined && (measure.better === 'lower' || score > 0)
}

/** The date whose daily game this is, if it is one. Unlike a table of scores, it allows no field of another shape. */
export function dayOf({ game, card, setup }: PageSession): string | undefined {
  const { seed, levels, settings } = setup
  if (!card.daily || !isDay(seed) || seed > today()) return undefined
  const daily = planGame(game, { ...card.daily.options, seed })
  return daily.levels[0].text === levels[0].text && areAlike(game, daily.settings, settings) ? seed : undefined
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
  return areAlike(game, one, other, view.score?.ignores)
}

function areAlike(game: Game, one: Settings, other: Settings, ignored: readonly string[] = []): boolean {
  return Object.keys({ ...one, ...other }).every(
    (key) => one[key] === other[key] || findField(game.config, key)?.cosmetic || ignored.includes(key),
  )
}
