import { MEGABYTE } from '../../engine/limits.ts'
import { formatCount } from '../../engine/text/wording.ts'

/** Three digits, or all of those before the point. */
export function formatFigure(value: number): string {
  return formatCount(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)))
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${formatFigure(bytes)} B`
  return bytes < MEGABYTE ? `${formatFigure(bytes / 1024)} kB` : `${formatFigure(bytes / MEGABYTE)} MB`
}

export const LINE_COLOURS = ['#ffd05a', '#5cc8ff', '#ff8087', '#5fe07a', '#c9a0ff', '#f4f0ff']
