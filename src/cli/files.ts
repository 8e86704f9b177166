import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { InputError } from '../engine/errors.ts'
import { checkFileSize } from '../engine/limits.ts'
import { holdSignals } from './signals.ts'

export const STANDARD_INPUT = 'standard input'
const CANNOT_READ = 'Cannot read this file'
const CANNOT_WRITE = 'Cannot write this file'

/** The files that this command has read, by device and inode, so that a link or another spelling is known too. */
export const inputFiles = new Set<string>()

/** Keeps `checkWritable` from accepting this file, which is a path or a descriptor. */
export function noteInput(file: string | number): void {
  inputFiles.add(identityOf(file))
}

export function identityOf(file: string | number): string {
  const { dev, ino } =
    typeof file === 'number' ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true })
  return `${dev}:${ino}`
}

/** Reads a whole file, unless it is over the limit. */
export async function readBytes(file: string, { mayReplace = false } = {}): Promise<Uint8Array> {
  try {
    const stats = fs.statSync(file)
    checkFileSize(stats.size, file)
    if (!mayReplace) noteInput(file)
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

/** Refuses a file that could not be written, or that the command has read. Call it after reading, before long work. */
export function checkWritable(file: string): void {
  writing(file, () => {
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    if (stats?.isDirectory() || /[\\/]$/.test(file)) throw new InputError(`${CANNOT_WRITE}: it is a folder.`, { file })
    if (stats?.isFile() && inputFiles.has(identityOf(file))) {
      throw new InputError('This command reads this file, so it will not write over it. Name another file.', { file })
    }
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

function writing<Result>(file: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw explain(error, CANNOT_WRITE, file)
  }
}

/** Starts a file afresh, and returns the way to add rows to it. On a full disk, it ends with the last whole row. */
export function startRowLog(file: string): (rows: string) => void {
  let descriptor: number
  let size = 0
  try {
    descriptor = fs.openSync(file, 'w')
  } catch (error) {
    throw explain(error, CANNOT_WRITE, file)
  }
  let failure: unknown
  return (rows) => {
    // Other threads' rows may still be on their way, and would land beyond the end.
    if (failure) throw failure
    try {
      fs.writeFileSync(descriptor, rows)
      size += Buffer.byteLength(rows)
    } catch (error) {
      failure = explain(error, CANNOT_WRITE, file)
      const stats = fs.fstatSync(descriptor)
      const fitted = Buffer.from(rows).subarray(0, stats.size - size)
      if (stats.isFile()) fs.ftruncateSync(descriptor, size + fitted.lastIndexOf('\n') + 1)
      throw failure
    }
  }
}

const PLAINER: Record<string, string> = {
  EISDIR: 'it is a folder',
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EPIPE: 'the pipe was closed',
}

/** Puts a refusal by the operating system into words. Any other error is passed on as it is. */
export function explain(error: unknown, attempt: string, file?: string): unknown {
  const { code = '', errno } = error as NodeJS.ErrnoException
  if (errno === undefined) return error
  const cause = PLAINER[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code
  return new InputError(`${attempt}: ${cause}.`, file === undefined ? undefined : { file })
}
