import { InputError } from '../errors.ts'
import { formatCount, quote } from './wording.ts'

export type Range = readonly [min: number, max: number]

/** Reads a count, such as `5000` or `1e6`. `what` names it in the refusal. */
export function readInteger(what: string, text: string, [min, max]: Range): number {
  const value = /^\d+(e\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN
  if (value >= min && value <= max) return value
  const range = `from ${formatCount(min)} to ${formatCount(max)}`
  throw new InputError(`${what} must be a whole number ${range}, not ${quote(text)}.`)
}
