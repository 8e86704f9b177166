import { InputError } from '../../engine/errors.ts'
import { startWorker } from '../../host/workers.ts'
import type { Row } from '../../lab/columns.ts'
import type { Measurement } from '../../lab/measure.ts'
import type { Sweep, SweepRun } from '../../lab/sweep.ts'

export type Task = { game: string } & ({ count: number } | { sweep: Sweep; run: SweepRun })

export interface Progress {
  phase: 'building' | 'timing'
  share: number
}

export type Reply = { progress: Progress } | { result: Measurement | Row[] } | { failure: string; isRefusal: boolean }

/** A browser may end a worker that takes too much memory without a word. Measuring reports far more often than this. */
const LONGEST_SILENCE_MS = 60_000

/** A thread for the lab's work, one task at a time. It stops at once when `signal` aborts. */
export class LabWorker {
  private readonly worker = startWorker('lab')
  private reject?: (error: Error) => void

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener('abort', this.close)
  }

  readonly close = (): void => {
    this.signal.removeEventListener('abort', this.close)
    this.worker.terminate()
    this.reject?.(new Error('The worker was stopped.'))
  }

  /** Measures one world and closes, which gives its memory back before the next is built. */
  async measure(game: string, count: number, onProgress: (progress: Progress) => void): Promise<Measurement> {
    let watchdog: number | undefined
    const listen = (): void => {
      clearTimeout(watchdog)
      watchdog = window.setTimeout(() => this.reject?.(new Error('The worker stopped answering.')), LONGEST_SILENCE_MS)
    }
    listen()
    try {
      return await this.ask<Measurement>({ game, count }, (progress) => {
        listen()
        onProgress(progress)
      })
    } finally {
      clearTimeout(watchdog)
      this.close()
    }
  }

  play(game: string, sweep: Sweep, run: SweepRun): Promise<Row[]> {
    return this.ask({ game, sweep, run })
  }

  private ask<Result>(task: Task, onProgress?: (progress: Progress) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.reject = reject
      this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
        if ('progress' in data) onProgress?.(data.progress)
        else if ('result' in data) resolve(data.result as Result)
        else reject(data.isRefusal ? new InputError(data.failure) : new Error(data.failure))
      }
      this.worker.onerror = (event): void => {
        event.preventDefault()
        reject(new Error(event.message || 'The worker could not be started.'))
      }
      this.worker.postMessage(task)
    })
  }
}
