import { signal } from '@preact/signals'
import { createStore, get, set } from 'idb-keyval'
import { MAX_SWEEP_ENTITIES, type SmallSweep } from '../../lab/small-sweep.ts'
import { SweepFindings, type SweepRecord } from '../../lab/sweep-record.ts'
import { throttle } from '../../view-kit/throttle.ts'
import { explain, notify } from '../../view-kit/ui/notices.tsx'
import { runJob, startLabWorker } from './job.ts'

const MAX_WORKERS = 8
const REFRESH_MS = 200
const STORE_MS = 2000

/** Each game's last sweep. Its findings grow in place, and the table is replaced to say so. */
export const sweepsByGame = signal<Record<string, SweepFindings>>({})

function show(game: string, findings: SweepFindings): void {
  sweepsByGame.value = { ...sweepsByGame.value, [game]: findings }
}

/** Brings back the sweep of an earlier visit, unless this one has its own. */
export async function recallSweep(game: string): Promise<void> {
  const findings = sweepsByGame.peek()[game] ? undefined : await readStoredSweep(game)
  if (findings && !sweepsByGame.peek()[game]) show(game, findings)
}

export function runSweep(game: string, { sweep, axes, stats, runs, entities, command }: SmallSweep): Promise<void> {
  return runJob('sweep', async (signal) => {
    const seeds = runs[runs.length - 1].seed
    const findings = new SweepFindings({ axes, seeds, every: sweep.every, stats, command, runs: Array(runs.length) })
    const store = (): Promise<void> => storeSweep(game, findings.record)
    const showSoon = throttle(() => signal.aborted || show(game, findings), REFRESH_MS)
    const storeSoon = throttle(() => signal.aborted || store(), STORE_MS)
    const onCancel = (): void => void store()
    signal.addEventListener('abort', onCancel)
    signal.addEventListener('abort', () => show(game, findings))
    show(game, findings)

    const queue = runs.entries()
    async function work(): Promise<void> {
      const worker = startLabWorker(signal)
      for (const [index, run] of queue) {
        findings.add(index, await worker.call('playSweepRun', game, sweep, run))
        void showSoon()
        void storeSoon()
        if (findings.record.failure) return
      }
    }
    const withinMemory = Math.floor(MAX_SWEEP_ENTITIES / entities)
    const workers = Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS, runs.length, withinMemory)
    await Promise.all(Array.from({ length: workers }, work)).catch((error) => {
      if (!signal.aborted) findings.record.failure = explain(error)
    })
    if (signal.aborted) return
    signal.removeEventListener('abort', onCancel)
    // Before the page says that it is done, so that a reload from then on finds every row.
    await store()
  })
}

const VERSION = 1

// Rows would soon fill local storage, which the editor's drafts need.
const sweepStore = createStore('myriad-lab', 'sweeps')

/** Keeps a game's last sweep over a reload. */
async function storeSweep(game: string, record: SweepRecord): Promise<void> {
  try {
    await set(game, { version: VERSION, record }, sweepStore)
  } catch {
    notify("This browser's storage is full or blocked, so export these results before you leave.", { isProblem: true })
  }
}

/** What cannot be read counts as no sweep: running it again gives the same rows. */
async function readStoredSweep(game: string): Promise<SweepFindings | undefined> {
  try {
    const stored = await get(game, sweepStore)
    return stored?.version === VERSION ? new SweepFindings(stored.record) : undefined
  } catch {
    return undefined
  }
}
