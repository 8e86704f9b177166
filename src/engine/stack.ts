import { parseStack } from 'error-stack-parser-es/lite'
import type { Place } from './errors.ts'

const LIBRARY = /^node:|[\\/]node_modules[\\/]|[\\/]\.vite[\\/]deps[\\/]/

/** Where an error came from: the innermost frame of its stack that is in no library. */
export function placeOfError(stack: string | undefined): Required<Place> | undefined {
  return framesOf(stack).find(({ file }) => !isInLibrary(file))
}

/** Innermost first. */
export function framesOf(stack = ''): Required<Place>[] {
  return parseStack(stack).flatMap(({ file, line, col }) => (file && line && col ? { file, line, column: col } : []))
}

export function isInLibrary(file: string): boolean {
  return LIBRARY.test(file)
}
