import { batch, effect, signal } from '@preact/signals'
import { installedWorker, WorkerClient } from '../../../host/workers.ts'
import type { EditorCalls } from '../../worker-calls.ts'
import type { Draft } from '../model/draft.ts'
import type { Version } from '../model/history.ts'
import type { GridGame } from '../model/legend.ts'
import type { Findings } from './findings.ts'
import type { WinRate } from './win-rates.ts'

const QUIET_MS = 200

/** Checks a draft off the page's thread whenever it rests. A change stops the work on the old text at once. */
export class Checker {
  /** While the stage is `checking`, these are still the findings for the text before. */
  readonly findings = signal<Findings | undefined>()
  readonly rates = signal<WinRate[]>([])
  readonly stage = signal<'checking' | 'playing' | 'done'>('checking')
  readonly failure = signal<string | undefined>()
  private worker?: WorkerClient<EditorCalls>
  private isBusy = false

  /** Returns a function that stops it. */
  watch(draft: Draft): () => void {
    if (!installedWorker()) {
      this.finish('this arcade was started without a worker.')
      return () => {}
    }
    const stopWatching = effect(() => {
      const version = { text: draft.text.value, level: draft.level.value }
      if (this.isBusy) this.stopWorker()
      // Started now, so that it has loaded by the time that the draft rests.
      const worker = this.worker ?? new WorkerClient<EditorCalls>()
      this.worker = worker
      this.stage.value = 'checking'
      this.rates.value = []
      const timer = setTimeout(() => this.check(worker, draft.game, version), QUIET_MS)
      return () => clearTimeout(timer)
    })
    return () => {
      stopWatching()
      this.stopWorker()
    }
  }

  private async check(worker: WorkerClient<EditorCalls>, game: GridGame, version: Version): Promise<void> {
    this.isBusy = true
    try {
      const findings = await worker.call('checkDraft', game.id, version)
      batch(() => {
        this.findings.value = findings
        this.failure.value = undefined
        this.stage.value = 'playing'
      })
      const isPlayable = !findings.problems.some(({ kind, level }) => kind === 'error' && level === version.level)
      for (const bot of isPlayable ? Object.keys(game.bots) : []) {
        const rate = await worker.call('rateBot', game.id, version, bot)
        this.rates.value = [...this.rates.value, rate]
      }
      this.finish()
    } catch (error) {
      // A worker that was stopped for a newer text has not failed.
      if (worker !== this.worker) return
      this.stopWorker()
      this.finish((error as Error).message)
    }
  }

  private stopWorker(): void {
    this.worker?.close()
    this.worker = undefined
    this.isBusy = false
  }

  private finish(failure?: string): void {
    this.isBusy = false
    batch(() => {
      if (this.stage.value === 'checking') this.findings.value = undefined
      this.failure.value = failure
      this.stage.value = 'done'
    })
  }
}
