import { useComputed } from '@preact/signals'
import type { BreakoutSession, BreakoutUpdate } from './types.ts'

/** A part of the latest update. It is compared as text, so a frame in which it is unchanged renders nothing. */
export function usePart<Part>(session: BreakoutSession, pick: (update: BreakoutUpdate) => Part): Part {
  return JSON.parse(useComputed(() => JSON.stringify([pick(session.update.value) ?? null])).value)[0]
}
