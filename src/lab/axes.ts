import type * as z from 'zod'
import { findField, type Value } from '../engine/config/fields.ts'
import { readNumber, readSetting, type Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import { formatCount, quote } from '../engine/text/wording.ts'

/** A config key and the values that a sweep gives it. */
export interface Axis {
  key: string
  values: Value[]
}

const MAX_COMBINATIONS = 100_000
/** Steps such as 0.1 are inexact. Rounding to this many digits lands them on the values that were meant. */
const DIGITS = 12

/** Reads `KEY=a,b,c` or `KEY=from:to:step`. A list may hold ranges. */
export function readAxis(schema: z.ZodType, text: string): Axis {
  const [, name, list] = /^([^=]+)=(.+)$/s.exec(text) ?? []
  if (!list) throw new InputError(`Expected KEY=a,b,c or KEY=from:to:step, not ${quote(text)}.`)
  const kind = findField(schema, name.trim())?.kind
  const isNumeric = kind === 'integer' || kind === 'decimal'
  const settings = list
    .split(',')
    .flatMap((item): Value[] => (isNumeric && item.includes(':') ? readRange(item) : [item]))
    .map((raw) => readSetting(schema, name.trim(), raw))
  return { key: settings[0].key, values: [...new Set(settings.map(({ value }) => value))] }
}

function readRange(text: string): number[] {
  const numbers = text.split(':').map(readNumber)
  if (numbers.length !== 3 || !numbers.every(Number.isFinite)) {
    throw new InputError(`A range is three numbers, from:to:step, not ${quote(text)}.`)
  }
  const [from, to, step] = numbers
  const steps = Math.floor(Number(((to - from) / step).toPrecision(DIGITS)))
  if (step === 0 || steps < 0) throw new InputError(`The step of ${quote(text)} never leads from ${from} to ${to}.`)
  checkCount(steps + 1)
  return Array.from({ length: steps + 1 }, (_, index) => Number((from + index * step).toFixed(DIGITS)))
}

/** Every way to pick one value on each axis. The last axis changes fastest. */
export function combine(axes: readonly Axis[]): Settings[] {
  const repeated = axes.find(({ key }, index) => axes.findIndex((axis) => axis.key === key) < index)
  if (repeated) throw new InputError(`${repeated.key} is varied twice. Give all its values in one list.`)
  checkCount(countCombinations(axes))
  return axes.reduce<Settings[]>(
    (partial, { key, values }) => partial.flatMap((settings) => values.map((value) => ({ ...settings, [key]: value }))),
    [{}],
  )
}

export function countCombinations(axes: readonly Axis[]): number {
  return axes.reduce((count, { values }) => count * values.length, 1)
}

function checkCount(count: number): void {
  if (count <= MAX_COMBINATIONS) return
  throw new InputError(`That is ${formatCount(count)} combinations; the limit is ${formatCount(MAX_COMBINATIONS)}.`)
}
