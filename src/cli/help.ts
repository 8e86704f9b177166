import { describeRange, describeTiming } from '../engine/config/fields.ts'
import { foldEntries } from '../engine/config/folded.ts'
import type { Game } from '../engine/simulation/game.ts'
import { levelNames } from '../engine/simulation/setup.ts'
import { fetchGame, gameIds } from '../host/games.ts'
import { type Command, tokensOf } from './command.ts'

type Row = [term: string, meaning: string]

export function overview(names: string[], commands: Command[]): string {
  const rows = commands.map(({ operands, summary }, index): Row => [[names[index], ...operands].join(' '), summary])
  return paragraphs([
    'Myriad Arcade: games to play, tune, stress and test.',
    'Usage: myriad [COMMAND] [OPTIONS]',
    table('Commands', rows),
    describeGames(),
    table('More', [
      ['myriad COMMAND --help', "A command's options."],
      ['myriad run GAME --help', "A game's commands, levels, presets and config keys."],
      ['myriad --version', 'The version.'],
    ]),
  ])
}

/** A command's options and, if `words` name a game, all that can be asked of that game. */
export async function commandHelp(name: string, command: Command, words: string[]): Promise<string> {
  const { summary, operands, flags, examples } = command
  const options = Object.entries(flags).map(([flag, { value = '', help }]): Row => [`--${flag} ${value}`, help])
  const parts = [
    summary,
    `Usage: ${['myriad', name, ...operands].join(' ')} [OPTIONS]`,
    table('Options', options),
    ['Examples:', ...examples.map((example) => `  myriad ${example}`)].join('\n'),
  ]
  if (operands[0] !== 'GAME') return paragraphs(parts)
  const id = tokensOf(flags, words).find((token) => token.kind === 'positional')?.value
  if (id !== undefined) return paragraphs([...parts, ...describeGame(await fetchGame(id))])
  const more = `"myriad ${name} GAME --help" lists a game's levels, presets and config keys.`
  return paragraphs([...parts, `${describeGames()}\n${more}`])
}

function describeGames(): string {
  return `Games: ${gameIds().join(', ')}, or the path of your own .js, .mjs or .ts module`
}

export function describeCommands(game: Game): string {
  const own = game.terminalHelp ?? `see docs/games/${game.id}.md`
  return `Commands: ${own}\nAlso: tick [N], undo, redo, set KEY=VALUE, system NAME off|on`
}

function describeGame(game: Game): string[] {
  const presets = Object.entries(game.presets).map(([name, { description }]): Row => [name, description])
  const symbols = (game.legend?.entries ?? []).map(({ symbol, label }): Row => [symbol, label])
  const { fields, entries } = foldEntries(game.config)
  const defaults = [...entries].map(([entry, own]): Row => [entry, own.map((pair) => pair.join('=')).join(' ')])
  const keys = fields.map((field): Row => {
    const live = field.live ? `; may change during play, ${describeTiming(field)}` : ''
    return [`${field.key}=${field.default}`, `${field.help} (${describeRange(field)}${live})`]
  })
  const bots = Object.keys(game.bots)
  return [
    describeCommands(game),
    `Levels: ${levelNames(game).join(', ')}`,
    bots.length > 0 ? `Bots: ${bots.join(', ')}` : '',
    table('Presets', presets),
    table('Level symbols', symbols),
    table('Config keys, with their defaults', keys),
    table('What each ID has in place of those defaults', defaults),
  ]
}

function table(heading: string, rows: Row[]): string {
  if (rows.length === 0) return ''
  const width = Math.max(...rows.map(([term]) => term.length))
  return [`${heading}:`, ...rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`)].join('\n')
}

function paragraphs(parts: string[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`
}
