import { plainNumber } from '../engine/config/typed-number.ts'

const DECIMAL_MARK = (0.5).toLocaleString().includes(',') ? ',' : '.'

/** A number as this browser's owner typed it, as an input line would have it. */
export function typedNumber(text: string, isWhole = false): string {
  return plainNumber(text, isWhole, DECIMAL_MARK)
}
