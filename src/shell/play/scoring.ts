import { signal } from '@preact/signals'
import { fieldsOf } from '../../engine/config/fields.ts'
import { readSettings, type Settings } from '../../engine/config/settings.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { isShipped } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { recordCleared, recordScore, recordsOf } from '../storage/records.ts'
import { levelAfter } from './restart.ts'

/** The session in which the last score recorded was a new best. */
export const newBestIn = signal<PageSession | undefined>()

/** Remembers the levels won, and the scores of games that were neither tuned nor undone. */
export function keepScore(session: PageSession): void {
  const { game, view } = session
  let before = session.latest
  newBestIn.value = undefined
  session.watch((update) => {
    if (view.isDemo?.(update) || view.isDemo?.(before)) {
      before = update
      return
    }
    const level = before.level.name
    const wasWon = update.stage > before.stage || (update.status === 'won' && before.status !== 'won')
    if (wasWon && !update.replay && isShipped(session)) recordCleared(game.id, level, levelAfter(session, level))

    const score = before.status === 'playing' && !update.assisted ? view.score?.of(update) : undefined
    const table = score === undefined ? undefined : tableOf(session, level)
    if (view.score && score !== undefined && table !== undefined) {
      newBestIn.value = recordScore(game.id, table, score, view.score.better) ? session : undefined
    }
    before = update
  })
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
