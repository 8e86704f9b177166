import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import type { Place } from '../engine/errors.ts'
import { framesOf, isInLibrary } from '../engine/stack.ts'

const SOURCE_MAP = /\/\/# sourceMappingURL=(\S+)\s*$/

/** The line of somebody's own source that an error came from. Browsers give only lines of what was served. */
export async function placeInSource(stack: string | undefined): Promise<Place | undefined> {
  for (const frame of framesOf(stack)) {
    if (isInLibrary(frame.file) || !frame.file.startsWith(`${location.origin}/`)) continue
    const { file, line } = await traced(frame).catch(() => frame)
    if (!isInLibrary(file)) return { file: new URL(file).pathname.slice(1), line }
  }
  return undefined
}

async function traced(frame: Required<Place>): Promise<Place & { file: string }> {
  const [, address] = SOURCE_MAP.exec(await (await fetch(frame.file)).text()) ?? []
  const url = new URL(address, frame.file)
  if (!address || (url.protocol !== 'data:' && url.origin !== location.origin)) return frame
  const map = new TraceMap(await (await fetch(url)).text(), frame.file)
  const { source, line } = originalPositionFor(map, { line: frame.line, column: frame.column - 1 })
  return source === null ? frame : { file: source, line }
}
