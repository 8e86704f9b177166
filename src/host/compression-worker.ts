// Compressing a big save would stop its world for a second or more, so a worker of its own does that.
import { InputError } from '../engine/errors.ts'
import { compressSave, type RawSave } from '../engine/persistence/save-file.ts'
import { startWorker } from './workers.ts'

/** It takes over the memory of `raw`. */
export function compressInWorker(raw: RawSave): Promise<Uint8Array> {
  const worker = startWorker('compression')
  return new Promise<Uint8Array>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Uint8Array | string>): void =>
      typeof data === 'string' ? reject(new InputError(data)) : resolve(data)
    worker.onerror = (event): void => {
      event.preventDefault()
      reject(new Error(event.message || 'The worker that saves could not be started.'))
    }
    worker.postMessage(raw, [raw.body.buffer])
  }).finally(() => worker.terminate())
}

export async function answerCompression(raw: RawSave): Promise<void> {
  try {
    const file = compressSave(raw)
    self.postMessage(file, { transfer: [file.buffer] })
  } catch (error) {
    self.postMessage((error as Error).message)
  }
}
