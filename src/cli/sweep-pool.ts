import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { InputError } from '../engine/errors.ts'
import type { Sweep, SweepRow, SweepRun } from '../lab/sweep.ts'

export interface WorkerData {
  gameId: string
  sweep: Omit<Sweep, 'ticks'>
}

export interface Task {
  run: SweepRun
  ticks: number
}

export type Reply = { row: SweepRow } | { refusal: string }

/** Worker threads that play the runs of one sweep. */
export class SweepPool {
  /** Each starts with its first run, so that there are never more threads than runs. */
  private readonly workers: Worker[] = []

  constructor(
    private readonly jobs: number,
    private readonly workerData: WorkerData,
  ) {}

  /** Gives each free thread the next run, and reports rows in the order in which they finish. */
  async play(runs: IterableIterator<SweepRun>, ticks: number, onRow: (row: SweepRow) => unknown): Promise<void> {
    const work = async (job: number): Promise<void> => {
      for (const run of runs) {
        this.workers[job] ??= new Worker(new URL('./sweep-worker.js', import.meta.url), { workerData: this.workerData })
        this.workers[job].postMessage({ run, ticks } satisfies Task)
        const [reply] = (await once(this.workers[job], 'message')) as [Reply]
        if ('refusal' in reply) throw new InputError(reply.refusal)
        await onRow(reply.row)
      }
    }
    await Promise.all(Array.from({ length: this.jobs }, (_, job) => work(job)))
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()))
  }
}
