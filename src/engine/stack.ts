import type { Place } from './errors.ts'

/** A frame's file, line and column, as V8 writes them (`at f (file:1:2)`) and as the others do (`f@file:1:2`). */
const FRAME = /^(?:\s+at (?:async )?(?:.*? \()?|[^@\s]*@)(.+?):(\d+):(\d+)\)?$/
const LIBRARY = /^node:|[\\/]node_modules[\\/]|[\\/]\.vite[\\/]deps[\\/]/

/** Where an error came from: the innermost frame of its stack that is in no library, nor in `ownFolder`. */
export function placeOfError(stack: string | undefined, ownFolder?: string): Required<Place> | undefined {
  return framesOf(stack).find(({ file }) => !isInLibrary(file) && !(ownFolder && file.startsWith(ownFolder)))
}

/** Innermost first. */
export function framesOf(stack = ''): Required<Place>[] {
  return stack.split('\n').flatMap((text) => {
    const [, file, line, column] = FRAME.exec(text) ?? []
    return file === undefined ? [] : { file, line: Number(line), column: Number(column) }
  })
}

export function isInLibrary(file: string): boolean {
  return LIBRARY.test(file)
}
