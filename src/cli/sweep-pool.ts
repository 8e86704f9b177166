import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { InputError } from '../engine/errors.ts'
import type { Row } from '../lab/columns.ts'
import type { Sweep, SweepRun } from '../lab/sweep.ts'

export interface WorkerData {
  gameId: string
  sweep: Pick<Sweep, 'setup' | 'bot'>
}

/** How long a run lasts, and which rows it gives. */
type Course = Omit<Sweep, keyof WorkerData['sweep']>

/** A run to start, or a call for more rows of the one in hand. */
export type Task = { run: SweepRun; course: Course } | 'more'

interface Batch {
  rows: Row[]
  /** Its last row is the last of its run. */
  endsRun: boolean
}

export type Reply = Batch | { refusal: string }

/** Worker threads that play the runs of one sweep. */
export class SweepPool {
  /** Each starts with its first run, so that there are never more threads than runs. */
  private readonly workers: Worker[] = []
  private isClosed = false

  constructor(
    private readonly jobs: number,
    private readonly workerData: WorkerData,
  ) {}

  /**
   * Gives each free thread the next run, and reports rows as they come. A thread waits until its last batch has been
   * dealt with, so a slow reader makes no rows pile up.
   */
  async play(
    runs: IterableIterator<SweepRun>,
    course: Course,
    onBatch: (batch: Batch, run: SweepRun) => unknown,
  ): Promise<void> {
    const work = async (job: number): Promise<void> => {
      for (const run of runs) {
        for (let task: Task | undefined = { run, course }; task; ) {
          if (this.isClosed) return
          const batch: Batch = await this.ask(job, task)
          await onBatch(batch, run)
          task = batch.endsRun ? undefined : 'more'
        }
      }
    }
    await Promise.all(Array.from({ length: this.jobs }, (_, job) => work(job)))
  }

  async close(): Promise<void> {
    this.isClosed = true
    await Promise.all(this.workers.map((worker) => worker.terminate()))
  }

  private async ask(job: number, task: Task): Promise<Batch> {
    this.workers[job] ??= new Worker(new URL('./sweep-worker.js', import.meta.url), { workerData: this.workerData })
    this.workers[job].postMessage(task)
    const [reply] = (await once(this.workers[job], 'message')) as [Reply]
    if ('refusal' in reply) throw new InputError(reply.refusal)
    return reply
  }
}
