import { InputError } from './errors.ts'
import { formatCount } from './text/wording.ts'

export const MEGABYTE = 1024 * 1024
export const MAX_MAZE_SIDE = 4096
export const MAX_ENTITIES = 4_194_304
const MAX_FILE_BYTES = 64 * MEGABYTE
const MAX_UNPACKED_BYTES = 256 * MEGABYTE
export const MAX_NESTING = 64

export function checkEntityCount(count: number): void {
  if (count <= MAX_ENTITIES) return
  throw new InputError(`That world needs ${formatCount(count)} entities; the limit is ${formatCount(MAX_ENTITIES)}.`)
}

export function checkFileSize(bytes: number, file: string): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new InputError(`The file is over the limit of ${MAX_FILE_BYTES / MEGABYTE} MB.`, { file })
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes <= MAX_UNPACKED_BYTES) return
  throw new InputError(`The data unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB.`)
}

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) throw new InputError(`The data is nested deeper than the limit of ${MAX_NESTING}.`)
}

export function checkBoardSize(width: number, height: number, maxSide: number): void {
  if (width <= maxSide && height <= maxSide) return
  throw new InputError(`The board is ${width}×${height}; the limit is ${maxSide}×${maxSide}.`)
}
