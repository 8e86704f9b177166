import type { Value } from '../../engine/config/fields.ts'
import { formatCount } from '../../engine/text/wording.ts'

/** One side of a graph: where a value lies, in pixels, and the values to label. */
export interface Scale {
  place(value: Value): number
  marks: { value: Value; label: string }[]
}

type Pixels = readonly [from: number, to: number]

/** Spans the numbers, with round marks about `gap` pixels apart. */
export function numberScale(numbers: readonly number[], [from, to]: Pixels, gap: number): Scale {
  const least = numbers.reduce((one, other) => Math.min(one, other), numbers[0] ?? 0)
  const span = numbers.reduce((one, other) => Math.max(one, other), least) - least || 1
  const rough = span / Math.max(2, Math.abs(to - from) / gap)
  const power = 10 ** Math.floor(Math.log10(rough))
  const round = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10)
  const step = numbers.every(Number.isInteger) ? Math.max(1, round) : round
  const first = Math.ceil(least / step - 1e-9)
  const marks = Array.from({ length: Math.floor((least + span) / step + 1e-9) - first + 1 }, (_, index) => {
    const value = Number(((first + index) * step).toPrecision(12)) + 0
    return { value, label: Math.abs(value) >= 1e6 && step >= 1e4 ? `${formatCount(value / 1e6)}M` : formatCount(value) }
  })
  return { marks, place: (value) => toTenth(from + ((to - from) * (Number(value) - least)) / span) }
}

/** Gives each of some choices an equal stretch. */
export function choiceScale(choices: readonly Value[], [from, to]: Pixels): Scale {
  return {
    marks: choices.map((value) => ({ value, label: String(value) })),
    place: (value) => toTenth(from + ((to - from) * (choices.indexOf(value) + 0.5)) / choices.length),
  }
}

function toTenth(pixels: number): number {
  return Math.round(10 * pixels) / 10
}
