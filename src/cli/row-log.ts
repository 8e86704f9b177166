import * as fs from 'node:fs'
import { explain } from './system-error.ts'

const CANNOT_WRITE = 'Cannot write this file'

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
