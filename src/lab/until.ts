import type { Value } from '../engine/config/fields.ts'
import { readNumber } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import { COMPARISONS } from '../engine/text/comparisons.ts'
import { quote } from '../engine/text/wording.ts'
import { type Row, requireStat } from './columns.ts'

/** What ends a run. It is plain data, so that a worker can be handed it. */
export interface Condition {
  stat: string
  comparison: keyof typeof COMPARISONS
  value: Value
}

/** Reads a comparison such as `wolf==0`, of one of the stats that `sample` has. */
export function readCondition(sample: Row, text: string): Condition {
  const [, name, sign, wanted] =
    /^([^=!<>]+)([=!<>]=|[=<>])([^=<>]+)$/.exec(text.trim())?.map((part) => part.trim()) ?? []
  if (!wanted) {
    const signs = Object.keys(COMPARISONS).join(' ')
    throw new InputError(`Expected a stat, one of ${signs} and a value, such as 'tick>=10', not ${quote(text)}.`)
  }
  const stat = requireStat(sample, name)
  const comparison = (sign === '=' ? '==' : sign) as Condition['comparison']
  if (typeof sample[stat] === 'number') {
    const value = readNumber(wanted)
    if (Number.isFinite(value)) return { stat, comparison, value }
    throw new InputError(`${stat} is a number, and ${quote(wanted)} is not.`)
  }
  if (!['==', '!='].includes(comparison)) throw new InputError(`${stat} is no number, so compare it with == or !=.`)
  const value = wanted.toLowerCase()
  if (typeof sample[stat] === 'boolean' && value !== 'true' && value !== 'false') {
    throw new InputError(`${stat} is true or false, and never ${quote(wanted)}.`)
  }
  return { stat, comparison, value }
}

/** What is no number is compared as text, in any letter case. */
export function meets(row: Row, { stat, comparison, value }: Condition): boolean {
  if (!(stat in row)) return false
  return COMPARISONS[comparison](typeof value === 'number' ? row[stat] : String(row[stat]).toLowerCase(), value)
}
