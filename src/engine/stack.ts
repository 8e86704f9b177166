import type { Place } from './errors.ts'

/** A frame's file, line and column, as V8 writes them (`at f (file:1:2)`) and as the others do (`f@file:1:2`). */
const FRAME = /^(?:\s+at (?:async )?(?:.*? \()?|[^@\s]*@)(.+?):(\d+):(\d+)\)?$/
const LIBRARY = /^node:|[\\/]node_modules[\\/]|[\\/]\.vite[\\/]deps[\\/]/

/** Where an error came from: the innermost frame of its stack that is in no library, nor in `ownFolder`. */
export function placeOfError(stack: string | undefined, ownFolder?: string): Required<Place> | undefined {
  for (const text of stack?.split('\n') ?? []) {
    const [, file, line, column] = FRAME.exec(text) ?? []
    if (file === undefined || LIBRARY.test(file) || (ownFolder && file.startsWith(ownFolder))) continue
    return { file, line: Number(line), column: Number(column) }
  }
  return undefined
}
