import { InputError } from '../engine/errors.ts'
import { FrameReceiver } from './frame-transfer.ts'
import type { Host, Method } from './host.ts'
import type { Reply, Request } from './messages.ts'
import type { Opening, Runner } from './runner.ts'

/** Keeps a big world off the page's thread. Closing it stops the work at once, whatever it is doing. */
export class WorkerHost implements Host {
  readonly isWorker = true
  onCrash?: (error: Error) => void
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>()
  private readonly frames = new FrameReceiver()
  private nextId = 0
  private failure?: Error

  private constructor(
    private readonly worker: Worker,
    private readonly onProgress: (entitiesBuilt: number) => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.receive(data)
    this.worker.onerror = (event): void => {
      event.preventDefault()
      const crash = new Error(event.message || 'The worker could not be started.')
      this.stop(crash)
      this.onCrash?.(crash)
    }
  }

  static async open(
    worker: Worker,
    opening: Opening,
    onProgress: (entitiesBuilt: number) => void,
    signal?: AbortSignal,
  ): Promise<WorkerHost> {
    const host = new WorkerHost(worker, onProgress)
    const close = (): void => host.close()
    signal?.addEventListener('abort', close)
    try {
      await host.request('open', [opening])
      return host
    } catch (error) {
      close()
      throw error
    } finally {
      signal?.removeEventListener('abort', close)
    }
  }

  call<Name extends Method>(method: Name, ...input: Parameters<Runner[Name]>): Promise<ReturnType<Runner[Name]>> {
    return this.request(method, input) as Promise<ReturnType<Runner[Name]>>
  }

  close(): void {
    this.stop(new Error('The game was closed.'))
  }

  private request(method: string, input: unknown[]): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure)
    const request: Request = { id: this.nextId++, method, input }
    return new Promise((resolve, reject) => {
      this.waiting.set(request.id, { resolve, reject })
      this.worker.postMessage(
        request,
        input.flatMap((value) => this.frames.giveBack(value)),
      )
    })
  }

  private receive(reply: Reply): void {
    if ('entitiesBuilt' in reply) {
      this.onProgress(reply.entitiesBuilt)
      return
    }
    if ('result' in reply) this.frames.unpack(reply.result)
    const caller = this.waiting.get(reply.id)
    this.waiting.delete(reply.id)
    if ('result' in reply) caller?.resolve(reply.result)
    else if (reply.failure.isInputError) caller?.reject(new InputError(reply.failure.reason, reply.failure.place))
    else caller?.reject(Object.assign(new Error(reply.failure.reason), reply.failure.blame))
  }

  private stop(failure: Error): void {
    this.failure ??= failure
    this.worker.terminate()
    for (const caller of this.waiting.values()) caller.reject(failure)
    this.waiting.clear()
  }
}
