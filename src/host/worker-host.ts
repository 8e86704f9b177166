import { compressSave, type RawSave } from '../engine/persistence/save-file.ts'
import { FrameReceiver, FrameSender } from './frame-transfer.ts'
import type { Host, Method } from './host.ts'
import { type Opening, Runner } from './runner.ts'
import { reportProgress, transfer, WorkerClient } from './workers.ts'

type HostCalls = {
  open(opening: Opening): Promise<void>
  /** Calls any method of the runner. */
  run(method: Method, ...input: unknown[]): Promise<unknown>
  compress(raw: RawSave): Uint8Array
}

/** Keeps a big world off the page's thread. */
export class WorkerHost implements Host {
  readonly isWorker = true
  onCrash?: (error: Error) => void
  private readonly frames = new FrameReceiver()

  private constructor(private readonly worker: WorkerClient<HostCalls, number>) {
    worker.onCrash = (error): void => this.onCrash?.(error)
  }

  static async open(
    createWorker: () => Worker,
    opening: Opening,
    onProgress: (entitiesBuilt: number) => void,
    signal?: AbortSignal,
  ): Promise<WorkerHost> {
    const host = new WorkerHost(new WorkerClient(createWorker))
    const close = (): void => host.close()
    host.worker.onProgress = onProgress
    signal?.addEventListener('abort', close)
    try {
      await host.worker.call('open', opening)
      return host
    } catch (error) {
      close()
      throw error
    } finally {
      signal?.removeEventListener('abort', close)
    }
  }

  async call<Name extends Method>(method: Name, ...input: Parameters<Runner[Name]>): Promise<ReturnType<Runner[Name]>> {
    const sent = input.map((value) => transfer(value, this.frames.giveBack(value)))
    const result = await this.worker.call('run', method, ...sent)
    this.frames.unpack(result)
    return result as ReturnType<Runner[Name]>
  }

  close(): void {
    this.worker.close(new Error('The game was closed.'))
  }
}

/** Compressing a big save would stop its world for a second or more, so another worker does it, and takes over `raw`. */
export function compressInWorker(raw: RawSave): Promise<Uint8Array> {
  const worker = new WorkerClient<HostCalls>()
  return worker.call('compress', transfer(raw, [raw.body.buffer])).finally(() => worker.close())
}

/** The worker's end of both. */
export function createHostCalls(): HostCalls {
  const frames = new FrameSender()
  let runner: Runner
  return {
    async open(opening): Promise<void> {
      runner = await Runner.open(opening, reportProgress)
    },
    async run(method, ...input): Promise<unknown> {
      const result = await Reflect.apply(runner[method], runner, input)
      return transfer(result, frames.pack(result))
    },
    compress(raw): Uint8Array {
      const file = compressSave(raw)
      return transfer(file, [file.buffer])
    },
  }
}
