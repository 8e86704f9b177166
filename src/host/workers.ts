// Calls from the page to a web worker, through birpc. One script serves every kind of work.
import { type BirpcReturn, createBirpc } from 'birpc'
import { InputError, type Place } from '../engine/errors.ts'
import { isBlamed } from '../engine/simulation/schedule.ts'

type Calls = Record<string, (...input: never[]) => unknown>
/** What a worker may call in the page. */
type PageCalls<Progress> = { progress(progress: Progress): void }
/** The parts of a birpc message that matter here: a call's arguments, and its result or error. */
type Message = { a?: unknown[]; r?: unknown; e?: unknown }
type SentError = { reason: string; place?: Place } | { message: string; stack?: string; culprit?: string }

let createWorker: (() => Worker) | undefined
let page: BirpcReturn<PageCalls<unknown>> | undefined
const memoryToMove = new WeakMap<object, Transferable[]>()

/** The entry point hands this over, because only it can name a script that knows its games. */
export function installWorker(create: (() => Worker) | undefined): void {
  createWorker = create
}

export function installedWorker(): (() => Worker) | undefined {
  return createWorker
}

/** Marks memory in an argument or a result, to be moved to the other thread instead of copied. */
export function transfer<Value>(value: Value, memory: ArrayBufferLike[]): Value {
  if (memory.length > 0) memoryToMove.set(value as object, memory)
  return value
}

/** A new worker, as the page sees it. Closing it stops the work at once, whatever it is doing. */
export class WorkerClient<Remote extends Calls, Progress = never> {
  onProgress?: (progress: Progress) => void
  /** Hears that the worker has died by itself. */
  onCrash?: (error: Error) => void
  private readonly worker: Worker
  private readonly rpc: BirpcReturn<Calls, PageCalls<Progress>>
  private failure?: Error

  constructor(create = createWorker) {
    if (!create) throw new Error('This page was started without a worker.')
    this.worker = create()
    this.rpc = connect(this.worker, { progress: (progress: Progress) => this.onProgress?.(progress) })
    this.worker.onerror = (event): void => {
      event.preventDefault()
      const crash = new Error(event.message || 'The worker could not be started.')
      this.close(crash)
      this.onCrash?.(crash)
    }
  }

  call<Name extends keyof Remote & string>(
    name: Name,
    ...input: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    return this.failure ? Promise.reject(this.failure) : (this.rpc.$call(name, ...input) as never)
  }

  /** Every unanswered call, and every later one, is rejected with `reason`. */
  close(reason = new Error('The worker was stopped.')): void {
    this.failure ??= reason
    this.worker.terminate()
    this.rpc.$close(this.failure)
  }
}

/** In a worker: answers the page's calls. */
export function serveCalls(calls: Calls): void {
  // A result that cannot be cloned is then sent back as an error.
  page = connect(self, calls, () => true)
}

/** In a worker: tells the page how far the work has come. */
export function reportProgress(progress: unknown): void {
  void page?.$callEvent('progress', progress)
}

function connect<Remote extends object, Local extends object>(
  port: Worker | typeof self,
  calls: Local,
  onGeneralError?: () => boolean,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(calls, {
    timeout: -1,
    onGeneralError,
    serialize: (message: Message) => (message.e ? { ...message, e: packError(message.e) } : message),
    deserialize: (message: Message) => (message.e ? { ...message, e: unpackError(message.e as SentError) } : message),
    post(message: Message): void {
      const values = message.a ?? [message.r]
      port.postMessage(message, { transfer: values.flatMap((value) => memoryToMove.get(value as object) ?? []) })
      for (const value of values) memoryToMove.delete(value as object)
    },
    on(receive): void {
      port.onmessage = ({ data }: MessageEvent): void => receive(data)
    },
    off(): void {
      port.onmessage = null
    },
  })
}

/** Cloning an error would lose its class and its fields. */
function packError(error: unknown): SentError {
  if (error instanceof InputError) return { reason: error.reason, place: error.place }
  if (!(error instanceof Error)) return { message: String(error) }
  return { message: error.message, stack: error.stack, ...(isBlamed(error) && { culprit: error.culprit }) }
}

function unpackError(sent: SentError): Error {
  return 'reason' in sent ? new InputError(sent.reason, sent.place) : Object.assign(new Error(), sent)
}
