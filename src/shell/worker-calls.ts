// All that the page can ask of a worker.
import { fetchGame, installGames, type RulesLoader } from '../host/games.ts'
import { createHostCalls } from '../host/worker-host.ts'
import { reportProgress, serveCalls } from '../host/workers.ts'
import type { Row } from '../lab/columns.ts'
import { type Measurement, measureCount } from '../lab/measure.ts'
import { rowsOfRun, type Sweep, type SweepRun } from '../lab/sweep.ts'
import { type Findings, inspect } from './editor/checks/findings.ts'
import { measureBot, type WinRate } from './editor/checks/win-rates.ts'
import type { Version } from './editor/model/history.ts'
import type { GridGame } from './editor/model/legend.ts'
import { partsOf } from './editor/model/parts.ts'

export interface MeasuringProgress {
  phase: 'building' | 'timing'
  share: number
}

const MS_PER_BOT = 4000

const EDITOR_CALLS = {
  async checkDraft(id: string, draft: Version): Promise<Findings> {
    return inspect((await fetchGame(id)) as GridGame, draft)
  },
  async rateBot(id: string, { text, level }: Version, bot: string): Promise<WinRate> {
    const game = (await fetchGame(id)) as GridGame
    const deadline = performance.now() + MS_PER_BOT
    return measureBot(game, partsOf(game, text)[level], bot, () => performance.now() > deadline)
  },
}

const LAB_CALLS = {
  async measure(id: string, count: number): Promise<Measurement> {
    return measureCount(await fetchGame(id), count, {
      now: () => performance.now(),
      onProgress: (phase, done, total) => reportProgress({ phase, share: done / total } satisfies MeasuringProgress),
    })
  },
  async playSweepRun(id: string, sweep: Sweep, run: SweepRun): Promise<Row[]> {
    return rowsOfRun(await fetchGame(id), sweep, run)
  },
}

export type EditorCalls = typeof EDITOR_CALLS
export type LabCalls = typeof LAB_CALLS

export function serveWorker(games: Record<string, RulesLoader>): void {
  installGames(games)
  serveCalls({ ...createHostCalls(), ...EDITOR_CALLS, ...LAB_CALLS })
}
