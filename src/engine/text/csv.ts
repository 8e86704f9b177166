import type { Value } from '../config/fields.ts'
import { printable } from './wording.ts'

/** A spreadsheet would run text that starts like this as a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\n]/

/** One line of CSV, with its newline. A missing value is an empty cell. */
export function csvLine(cells: readonly (Value | undefined)[]): string {
  return `${cells.map(csvCell).join(',')}\n`
}

function csvCell(value: Value | undefined): string {
  if (typeof value !== 'string') return String(value ?? '')
  const text = (FORMULA.test(value) ? "'" : '') + printable(value)
  // Spreadsheets in some locales split at semicolons or tabs, which would start a new cell and so a formula.
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}
