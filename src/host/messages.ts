import type { Place } from '../engine/errors.ts'
import type { Frame } from '../engine/simulation/frame.ts'

export interface Request {
  id: number
  method: string
  input: unknown[]
}

export type Reply =
  | { id: number; result: unknown }
  | { id: number; failure: { reason: string; place?: Place; isInputError: boolean } }
  | { entitiesBuilt: number }

/** The memory of a frame, or of the frame in an update, to be moved between threads rather than copied. */
export function frameBuffers(value: unknown): ArrayBuffer[] {
  const { cells, sprites } = ((value as { frame?: Frame })?.frame ?? value ?? {}) as Partial<Frame>
  if (typeof cells !== 'object' || typeof sprites !== 'object') return []
  const arrays = [...Object.values(cells), ...Object.values(sprites)].flatMap(Object.values).filter(ArrayBuffer.isView)
  return arrays.map((array) => array.buffer as ArrayBuffer)
}
