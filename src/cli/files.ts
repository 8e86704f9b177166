import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../engine/errors.ts'
import { checkFileSize } from '../engine/limits.ts'
import { explain } from './system-error.ts'

export const STANDARD_INPUT = 'standard input'
const CANNOT_READ = 'Cannot read this file'
const CANNOT_WRITE = 'Cannot write this file'
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Reads a whole file, unless it is over the limit. */
export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    const stats = fs.statSync(file)
    checkFileSize(stats.size, file)
    // A pipe or a device has no size to go by, and may never end.
    return stats.isFile() ? plainBytes(fs.readFileSync(file)) : await readStream(fs.createReadStream(file), file)
  } catch (error) {
    throw explain(error, CANNOT_READ, file)
  }
}

/** A file that a map refers to: where its path leads from the map, or else in the map's own folder. */
export async function readBeside(map: string, path: string): Promise<Uint8Array | undefined> {
  const portable = path.replaceAll('\\', '/')
  const places = [portable, basename(portable)].map((relative) => join(dirname(map), relative))
  const found = places.find((place) => fs.existsSync(place) && fs.statSync(place).isFile())
  return found === undefined ? undefined : readBytes(found)
}

export async function readStream(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    checkFileSize(size, name)
    chunks.push(chunk)
  }
  return plainBytes(Buffer.concat(chunks))
}

/** A Buffer's `slice` makes no copy, unlike that of the arrays which the same readers get in a browser. */
function plainBytes(buffer: Buffer): Uint8Array {
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length)
}

/** Refuses a file that could not be written, so that long work is not done for nothing. */
export function checkWritable(file: string): void {
  writing(file, () => {
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    if (stats?.isDirectory() || /[\\/]$/.test(file)) throw new InputError(`${CANNOT_WRITE}: it is a folder.`, { file })
    if (stats) fs.accessSync(file, fs.constants.W_OK)
    if (!stats || stats.isFile()) fs.accessSync(dirname(stats ? fs.realpathSync(file) : file), fs.constants.W_OK)
  })
}

/** Whatever happens, the file holds either all its old content or all the new. */
export function writeAtomically(file: string, content: Uint8Array | string): void {
  writing(file, () => {
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    // Renaming onto a device, a pipe or a link would replace it.
    if (stats && !stats.isFile()) return fs.writeFileSync(file, content)
    const target = stats ? fs.realpathSync(file) : file
    const draft = join(dirname(target), `.myriad-${crypto.randomUUID()}.tmp`)
    holdSignals()
    try {
      fs.writeFileSync(draft, content, { flag: 'wx', mode: stats?.mode, flush: true })
      fs.renameSync(draft, target)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}

/** Puts off a signal that would end the process until the work in hand is done, so that no draft is left behind. */
function holdSignals(): void {
  const held = ENDING_SIGNALS.filter((signal) => process.listenerCount(signal) === 0)
  const release = (): void => {
    for (const signal of held) process.off(signal, resend)
  }
  const resend = (signal: NodeJS.Signals): void => {
    release()
    process.kill(process.pid, signal)
  }
  for (const signal of held) process.on(signal, resend)
  // Node hears of a signal only when it next polls, which it is sure to do between these two.
  setImmediate(() => setImmediate(release))
}

function writing<Result>(file: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw explain(error, CANNOT_WRITE, file)
  }
}
