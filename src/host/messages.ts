import type { Place } from '../engine/errors.ts'

export interface Request {
  id: number
  method: string
  input: unknown[]
}

export type Reply =
  | { id: number; result: unknown }
  | {
      id: number
      failure: { reason: string; place?: Place; isInputError: boolean; blame?: { culprit: string; stack?: string } }
    }
  | { entitiesBuilt: number }
