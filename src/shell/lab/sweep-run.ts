import { signal } from '@preact/signals'
import { MAX_SWEEP_ENTITIES, type SmallSweep } from '../../lab/small-sweep.ts'
import type { SweepRow } from '../../lab/sweep.ts'
import { throttle } from '../../view-kit/throttle.ts'
import { explain } from '../../view-kit/ui/notices.tsx'
import { runJob } from './job.ts'
import { LabWorker } from './lab-worker.ts'

export interface SweepResult {
  plan: SmallSweep
  /** The command line that gives the same rows. */
  command: string
  /** Those played so far, in the plan's order. */
  rows: SweepRow[]
  /** Why it ended early, unless it was cancelled. */
  failure?: string
}

const MAX_WORKERS = 8
const REFRESH_MS = 200

/** Each game's last sweep. */
export const sweepsByGame = signal<Record<string, SweepResult>>({})

export function runSweep(game: string, plan: SmallSweep, command: string): Promise<void> {
  return runJob('sweep', async (signal) => {
    const played: SweepRow[] = []
    let failure: string | undefined
    const show = (): void => {
      sweepsByGame.value = { ...sweepsByGame.value, [game]: { plan, command, rows: played.filter(Boolean), failure } }
    }
    const showSoon = throttle(() => signal.aborted || show(), REFRESH_MS)
    signal.addEventListener('abort', show)
    show()

    const queue = plan.runs.entries()
    async function work(): Promise<void> {
      const worker = new LabWorker(signal)
      for (const [index, run] of queue) {
        played[index] = await worker.play(game, plan.sweep, run)
        void showSoon()
      }
    }
    const withinMemory = Math.floor(MAX_SWEEP_ENTITIES / plan.entities)
    const workers = Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS, plan.runs.length, withinMemory)
    await Promise.all(Array.from({ length: workers }, work)).catch((error) => {
      if (!signal.aborted) failure = explain(error)
    })
  })
}
