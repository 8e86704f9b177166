import { signal } from '@preact/signals'
import { WorkerClient } from '../../host/workers.ts'
import type { LabCalls, MeasuringProgress } from '../worker-calls.ts'

type Kind = 'limit' | 'sweep'

/** What the lab is busy with. It does one thing at a time, or a sweep would spoil the timings. */
export const job = signal<{ kind: Kind; controller: AbortController } | undefined>()

/** `work`'s signal aborts when it is cancelled, and also when it ends, so that no worker outlives it. */
export async function runJob(kind: Kind, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  cancelJob()
  const controller = new AbortController()
  job.value = { kind, controller }
  try {
    await work(controller.signal)
  } finally {
    if (!controller.signal.aborted) cancelJob()
  }
}

/** A worker that stops at once when `signal` aborts. */
export function startLabWorker(signal: AbortSignal): WorkerClient<LabCalls, MeasuringProgress> {
  const worker = new WorkerClient<LabCalls, MeasuringProgress>()
  signal.addEventListener('abort', () => worker.close())
  return worker
}

export function cancelJob(): void {
  job.peek()?.controller.abort()
  job.value = undefined
}
