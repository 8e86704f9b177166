import { describeTiming, type Field } from '../src/engine/config/fields.ts'
import { foldEntries } from '../src/engine/config/folded.ts'
import type { Game } from '../src/engine/simulation/game.ts'
import { MAZE_IMPORT_KEYS } from '../src/engine/text/import-keys.ts'
import { formatCount } from '../src/engine/text/wording.ts'

const BETWEEN_MARKS = /(<!-- config -->\n).*?(<!-- \/config -->)/s

export function manualOf(game: Game): string {
  return `docs/games/${game.id}.md`
}

/** A game's manual, with the table between its two marks written afresh from the schema. */
export function withConfigTable(game: Game, manual: string): string {
  if (!BETWEEN_MARKS.test(manual)) throw new Error(`${manualOf(game)} needs <!-- config --> and <!-- /config -->.`)
  const { fields, entries } = foldEntries(game.config)
  // docs/importing.md lists the importers' keys once, for every maze.
  const rows = fields
    .filter(({ key }) => !(key in MAZE_IMPORT_KEYS))
    .map((field) => [
      `\`${field.key}\``,
      field.default === '' ? 'empty' : `\`${field.default}\``,
      valuesOf(field),
      describeTiming(field),
      field.help.replaceAll('|', '\\|'),
    ])
  const defaults = [...entries].map(([entry, own]) => [
    `\`${entry}\``,
    own.map((pair) => `\`${pair.join('=')}\``).join(' '),
  ])
  const tables = [tableOf(['Key', 'Default', 'Values', 'A change', 'Meaning'], rows)]
  if (defaults.length > 0) tables.push(tableOf(['Entry', 'Its own defaults'], defaults))
  return manual.replace(BETWEEN_MARKS, (_, start, end) => `${start}\n${tables.join('\n')}\n${end}`)
}

/** Padded as the formatter would pad it. */
function tableOf(header: string[], rows: string[][]): string {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((cells) => cells[column].length)))
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`)
    .join('')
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
