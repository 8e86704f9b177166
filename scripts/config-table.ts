import { describeTiming, type Field, findField } from '../src/engine/config/fields.ts'
import { type Folded, foldEntries } from '../src/engine/config/folded.ts'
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
  const tables = [tableOf(['Key', 'Default', 'Values', 'A change', 'Meaning'], rows)]
  if (entries.size > 0) tables.push(matrixOf(game, entries))
  return manual.replace(BETWEEN_MARKS, (_, start, end) => `${start}\n${tables.join('\n')}\n${end}`)
}

/** A row to an entry. A key on which a third of them differ gets a column, and the rarer ones share the last. */
function matrixOf({ config }: Game, entries: Folded['entries']): string {
  const owned = [...entries].map(([entry, own]) => ({
    entry,
    own: own.filter(([name]) => !findField(config, `${entry}.${name}`)?.cosmetic),
  }))
  const names = owned.flatMap(({ own }) => own.map(([name]) => name))
  const columns = [...new Set(names)].filter(
    (name) => 3 * names.filter((other) => other === name).length >= entries.size,
  )
  const rows = owned.map(({ entry, own }) => [
    `\`${entry}\``,
    ...columns.map((name) => String(findField(config, `${entry}.${name}`)?.default ?? '')),
    own.flatMap((pair) => (columns.includes(pair[0]) ? [] : `\`${pair.join('=')}\``)).join(' '),
  ])
  return tableOf(['Defaults', ...columns.map((name) => `\`${name}\``), 'Also'], rows)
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
