/** What a worker is for. One script serves them all, and its first message says which. */
export type WorkerRole = 'play' | 'lab' | 'checks' | 'compression'

let createWorker: (() => Worker) | undefined

/** The entry point hands this over, because only it can name a script that knows its games. */
export function installWorker(create: (() => Worker) | undefined): void {
  createWorker = create
}

export function installedWorker(): (() => Worker) | undefined {
  return createWorker
}

export function startWorker(role: WorkerRole, create = createWorker): Worker {
  if (!create) throw new Error('This page was started without a worker.')
  const worker = create()
  worker.postMessage(role)
  return worker
}
