import { batch, effect, signal } from '@preact/signals'
import { installedWorker, startWorker } from '../../../host/workers.ts'
import type { Draft } from '../model/draft.ts'
import type { Findings } from './findings.ts'
import type { WinRate } from './win-rates.ts'
import type { Job, Report } from './worker.ts'

const QUIET_MS = 200

/** Checks a draft off the page's thread whenever it rests. A change stops the work on the old text at once. */
export class Checker {
  /** While the stage is `checking`, these are still the findings for the text before. */
  readonly findings = signal<Findings | undefined>()
  readonly rates = signal<WinRate[]>([])
  readonly stage = signal<'checking' | 'playing' | 'done'>('checking')
  readonly failure = signal<string | undefined>()
  private worker?: Worker
  private isBusy = false

  /** Returns a function that stops it. */
  watch(draft: Draft): () => void {
    if (!installedWorker()) {
      this.receive({ isDone: true, failure: 'this arcade was started without a worker.' })
      return () => {}
    }
    const stopWatching = effect(() => {
      const job: Job = { game: draft.game.id, text: draft.text.value, level: draft.level.value }
      if (this.isBusy) this.stopWorker()
      this.worker ??= this.startWorker()
      this.stage.value = 'checking'
      this.rates.value = []
      const timer = setTimeout(() => {
        this.isBusy = true
        this.worker?.postMessage(job)
      }, QUIET_MS)
      return () => clearTimeout(timer)
    })
    return () => {
      stopWatching()
      this.stopWorker()
    }
  }

  private startWorker(): Worker {
    const worker = startWorker('checks')
    worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      if (worker === this.worker) batch(() => this.receive(data))
    }
    worker.onerror = (event): void => {
      event.preventDefault()
      if (worker !== this.worker) return
      this.stopWorker()
      this.receive({ isDone: true, failure: event.message || 'The worker could not be started.' })
    }
    return worker
  }

  private stopWorker(): void {
    this.worker?.terminate()
    this.worker = undefined
    this.isBusy = false
  }

  private receive(report: Report): void {
    if ('findings' in report) {
      this.findings.value = report.findings
      this.failure.value = undefined
      this.stage.value = 'playing'
    } else if ('rate' in report) {
      this.rates.value = [...this.rates.value, report.rate]
    } else {
      if (this.stage.value === 'checking') this.findings.value = undefined
      this.isBusy = false
      this.failure.value = report.failure
      this.stage.value = 'done'
    }
  }
}
