import { InputError } from '../errors.ts'
import { formatCount, quote } from '../text/wording.ts'

const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,.\s'’])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$/

/**
 * A number from a field, where people also write `1,5`, `10,000` and `10 000`, as it would be written in a file.
 * Other text comes back as it was, to be refused in the writer's own words. The writer's decimal `mark` decides
 * only such as `1,500`, which is a number either way.
 */
export function plainNumber(typed: string, isWhole: boolean, mark = '.'): string {
  const text = typed.trim()
  const [, separator] = GROUPED.exec(text) ?? []
  const couldBeMark = !isWhole && /^[^.,]*[.,]\d{3}$/.test(text) && (separator === '.' || separator === mark)
  const ungrouped = separator && !couldBeMark ? text.replaceAll(separator, '') : text
  if (isWhole) return /^[+-]?\d+(,0*)?$/.test(ungrouped) ? ungrouped.replace(/,0*$/, '') : text
  return /^[^,.]*,[^,.]*$/.test(ungrouped) && /^[\d\s,/e+-]+$/i.test(ungrouped)
    ? ungrouped.replace(',', '.')
    : ungrouped
}

export type Range = readonly [min: number, max: number]

/** Reads a count, such as `5000` or `1e6`. `what` names it in the refusal. */
export function readInteger(what: string, text: string, [min, max]: Range): number {
  const value = /^\d+(e\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN
  if (value >= min && value <= max) return value
  const range = `from ${formatCount(min)} to ${formatCount(max)}`
  throw new InputError(`${what} must be a whole number ${range}, not ${quote(text)}.`)
}
