import type { AnyDefinition } from '../src/engine/simulation/define-game.ts'
import type { Game } from '../src/engine/simulation/game.ts'

const BETWEEN_MARKS = /(<!-- structure -->\n).*?(<!-- \/structure -->)/s

const code = (name: string): string => `\`${name}\``

/** A game's manual, with its components and systems written afresh between their two marks. */
export function withStructureTable(game: Game, manual: string): string {
  if (!BETWEEN_MARKS.test(manual))
    throw new Error(`${game.id}'s page needs <!-- structure --> and <!-- /structure -->.`)
  const components = Object.entries((game.definition as AnyDefinition).components).map(([name, fields]) => {
    const names = Object.keys(fields)
    return names.length > 0 ? `${code(name)} (${names.join(', ')})` : code(name)
  })
  const rows = Object.entries({
    Components: components,
    'Systems, in order': Object.keys(game.systems).map(code),
    'Also for `runSystem`': Object.keys(game.subsystems ?? {}).map(code),
  }).flatMap(([part, names]) => (names.length > 0 ? `|${part}|${names.join(', ')}|\n` : []))
  return manual.replace(BETWEEN_MARKS, (_, start, end) => `${start}\n|Part|Names|\n|---|---|\n${rows.join('')}\n${end}`)
}
