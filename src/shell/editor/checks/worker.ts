// The far end of a Checker.
import { fetchGame } from '../../../host/games.ts'
import type { Version } from '../model/history.ts'
import type { GridGame } from '../model/legend.ts'
import { partsOf } from '../model/parts.ts'
import { type Findings, inspect } from './findings.ts'
import { measureBot, type WinRate } from './win-rates.ts'

export type Job = Version & { game: string }
export type Report = { findings: Findings } | { rate: WinRate } | { isDone: true; failure?: string }

const MS_PER_BOT = 4000

function report(message: Report): void {
  self.postMessage(message)
}

export async function checkDraft(job: Job): Promise<void> {
  try {
    const game = (await fetchGame(job.game)) as GridGame
    const findings = inspect(game, job)
    report({ findings })
    const isPlayable = !findings.problems.some(({ kind, level }) => kind === 'error' && level === job.level)
    for (const bot of isPlayable ? Object.keys(game.bots) : []) {
      const deadline = performance.now() + MS_PER_BOT
      report({ rate: measureBot(game, partsOf(game, job.text)[job.level], bot, () => performance.now() > deadline) })
    }
    report({ isDone: true })
  } catch (error) {
    report({ isDone: true, failure: String(error) })
  }
}
