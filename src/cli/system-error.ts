import { getSystemErrorMap } from 'node:util'
import { InputError } from '../engine/errors.ts'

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
