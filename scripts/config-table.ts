import { describeTiming, type Field, fieldsOf } from '../src/engine/config/fields.ts'
import type { Game } from '../src/engine/simulation/game.ts'
import { formatCount } from '../src/engine/text/wording.ts'

const BETWEEN_MARKS = /(<!-- config -->\n).*?(<!-- \/config -->)/s

export function manualOf(game: Game): string {
  return `docs/games/${game.id}.md`
}

/** A game's manual, with the table between its two marks written afresh from the schema. */
export function withConfigTable(game: Game, manual: string): string {
  if (!BETWEEN_MARKS.test(manual)) throw new Error(`${manualOf(game)} needs <!-- config --> and <!-- /config -->.`)
  const rows = fieldsOf(game.config).map((field) => [
    `\`${field.key}\``,
    field.default === '' ? 'empty' : `\`${field.default}\``,
    valuesOf(field),
    describeTiming(field),
    field.help.replaceAll('|', '\\|'),
  ])
  const header = ['Key', 'Default', 'Values', 'A change', 'Meaning']
  // Padded as the formatter would pad it.
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((cells) => cells[column].length)))
  const table = [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`)
    .join('')
  return manual.replace(BETWEEN_MARKS, (_, start, end) => `${start}\n${table}\n${end}`)
}

function valuesOf({ kind, min = 0, max = 0, options = [] }: Field): string {
  const range = `${formatCount(min)} to ${formatCount(max)}`
  return {
    integer: `${range}, whole`,
    decimal: range,
    flag: '`true`, `false`',
    choice: options.map((option) => `\`${option}\``).join(', '),
    colour: '`#rrggbb`',
    phrase: 'text',
  }[kind]
}
