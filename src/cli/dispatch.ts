import { version } from '../../package.json'
import { InputError } from '../engine/errors.ts'
import { quote, suggest } from '../engine/text/wording.ts'
import { type Command, EXIT, readArguments } from './command.ts'
import { inputFiles } from './files.ts'
import { describeUserError } from './game-modules.ts'
import { print, ReaderGone, warn } from './output.ts'

// A file in commands/ is a command. Only the one asked for is loaded.
const modules = import.meta.glob<Command>('./commands/*.ts', { import: 'command' })
const NAMES = ['serve', 'run', 'play', 'check', 'convert', 'solve', 'bench', 'sweep', 'create']
const loadCommand = (name: string): Promise<Command> => modules[`./commands/${name}.ts`]()
const asksForHelp = (word: string): boolean => word === '--help' || word === '-h'

async function main(words: string[]): Promise<void> {
  const [first = 'serve', ...rest] = words
  if (first === '--version' || first === '-v') return print(`${version}\n`)
  if (first === 'help' && rest.length > 0) return main([...rest, '--help'])
  if (first === 'help' || asksForHelp(first)) {
    const { overview } = await import('./help.ts')
    return print(overview(NAMES, await Promise.all(NAMES.map(loadCommand))))
  }
  if (first.startsWith('-')) return main(['serve', ...words])
  if (!NAMES.includes(first)) {
    const hint = suggest(first, NAMES, 2)
    throw new InputError(`Unknown command ${quote(first)}.${hint} The commands are: ${NAMES.join(', ')}.`)
  }
  const command = await loadCommand(first)
  if (!rest.some(asksForHelp)) return command.run(readArguments(first, command, rest))
  const { commandHelp } = await import('./help.ts')
  return print(await commandHelp(first, command, rest))
}

export async function runCommandLine(words: string[]): Promise<void> {
  inputFiles.clear()
  try {
    await main(words)
  } catch (error) {
    if (error instanceof ReaderGone) return
    const message = describeUserError(error)
    warn(message ?? `This is a fault in Myriad Arcade, not in your input. Please report it.\n${(error as Error).stack}`)
    process.exitCode = message === undefined ? EXIT.fault : EXIT.badInput
  }
}
