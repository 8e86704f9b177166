import type { Field } from '../../engine/config/fields.ts'

/** How a slider's whole-number positions, from 0 to `notches`, stand for a field's values. */
interface SliderScale {
  notches: number
  valueAt(notch: number): number
  /** The notch nearest to a value. */
  notchOf(value: number): number
}

const EVEN_STEPS = 100
/** The steps within each power of ten. */
const ROUND_NUMBERS = [1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7, 8, 9]

/** Every notch is a different round value. A wide range goes by powers of ten, or its useful end would be one pixel. */
export function sliderScale(field: Field): SliderScale {
  const { kind, min = 0, max = 1 } = field
  const usual = field.default as number
  const isTiny = usual > 0 && usual < (max - min) / 20
  const isEven = kind === 'integer' ? max - min <= EVEN_STEPS : max - min <= 10 && !isTiny
  const smallest = min > 0 ? min : Math.min(1, usual / 10 || 1)
  const marks = isEven ? evenSteps(min, max, kind === 'integer') : powersOfTen(smallest, Math.max(max, -min))
  const fitting = marks
    .map((mark) => (kind === 'integer' ? Math.round(mark) : Number(mark.toPrecision(6))) + 0)
    .filter((mark) => mark > min && mark < max)
  const values = [...new Set([min, max, usual, ...fitting])].sort((one, other) => one - other)
  return {
    notches: values.length - 1,
    valueAt: (notch) => values[notch],
    notchOf: (value) =>
      values.reduce((best, mark, notch) => (Math.abs(mark - value) < Math.abs(values[best] - value) ? notch : best), 0),
  }
}

function evenSteps(min: number, max: number, isWhole: boolean): number[] {
  const step = isWhole ? 1 : 10 ** Math.ceil(Math.log10((max - min) / EVEN_STEPS))
  return Array.from({ length: EVEN_STEPS + 1 }, (_, index) => (Math.ceil(min / step) + index) * step)
}

function powersOfTen(smallest: number, largest: number): number[] {
  const marks = [0]
  for (let power = Math.floor(Math.log10(smallest)); 10 ** power < largest; power++) {
    marks.push(...ROUND_NUMBERS.flatMap((round) => [round * 10 ** power, -round * 10 ** power]))
  }
  return marks
}
