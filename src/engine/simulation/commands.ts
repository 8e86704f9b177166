// A game's table of commands, and the `parse` and `act` that are made from it.
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { quote, suggest } from '../text/wording.ts'
import type { CommandInfo, InputPart, Outcome } from './game.ts'

interface CommandSpec<W> {
  /** The words that follow its name, such as `X Y [RADIUS]`. A line with too few or too many is refused. */
  args?: string
  /** Refuses a line before anything changes: returns false to show the usage, or throws an `InputError`. */
  check?(world: W, ...words: string[]): boolean
  /** Whether a message about an unknown command offers this one. It does, unless given. */
  isListed?(world: W): boolean
  /** It is given the words after its name, in lower case. It takes a turn, unless it returns 'free' or 'none'. */
  run(world: W, ...words: string[]): void
}

/** Commands by their first word. A plain function is a `run` that accepts any words. */
export type Commands<W> = Record<string, CommandSpec<W> | CommandSpec<W>['run']>

interface Entry extends CommandInfo, CommandSpec<World> {
  fewestWords: number
  mostWords: number
}

type Input = Pick<InputPart<World, unknown>, 'parse' | 'act'>

/** What a definition says about input besides its commands. */
export type OwnInput = Partial<Input> & { terminalHelp?: string | false }

const SHARED_USAGES = ['tick [N]', 'undo', 'redo', 'set KEY=VALUE', 'system NAME on|off']
const MAX_WORDS = 16

class ParsedCommand {
  constructor(
    readonly entry: Entry,
    readonly words: string[],
  ) {}
}

/** Input from a table of commands. A game that has its own `parse` and `act` gets every other line. */
export function inputOf(
  commands: Commands<World>,
  keys: readonly string[],
  { parse, act, terminalHelp }: OwnInput,
): Input & { commands: CommandInfo[]; terminalHelp: string | undefined } {
  const entries = entriesOf(commands)
  const byName = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]))
  const keyUsages = keys.length > 0 ? ['hold', 'release'].map((verb) => `${verb} ${keys.join('|')}`) : []
  const usagesOf = (listed: Entry[]): string[] => [...listed.map(({ usage }) => usage), ...keyUsages]
  const ownHelp = terminalHelp ?? (parse && entries.length === 0 ? false : usagesOf(entries).join(', ') || 'tick')
  return {
    commands: entries.map(({ name, usage, needsArguments }) => ({ name, usage, needsArguments })),
    terminalHelp: ownHelp || undefined,
    parse(world, line): unknown {
      const [verb, ...words] = line.toLowerCase().split(/\s+/, MAX_WORDS)
      const entry = byName.get(verb)
      if (entry && accepts(entry, world, words)) return new ParsedCommand(entry, words)
      if (!entry && parse) return parse(world, line)
      const listed = entries.filter((each) => each.isListed?.(world) ?? true)
      throw refusalOf(line, verb, [...usagesOf(listed), ...SHARED_USAGES])
    },
    act(world, command, runSystems): Outcome {
      if (!(command instanceof ParsedCommand)) return act?.(world, command, runSystems) ?? 'turn'
      const result: unknown = command.entry.run(world, ...command.words)
      return result === 'none' || result === 'free' ? result : 'turn'
    },
  }
}

export function entriesOf(commands: Commands<World>): Entry[] {
  return Object.entries(commands).map(([name, spec]) => {
    const verb = name.toLowerCase()
    if (typeof spec === 'function')
      return { name, usage: verb, needsArguments: spec.length > 1, fewestWords: 0, mostWords: MAX_WORDS, run: spec }
    if (typeof spec?.run !== 'function')
      throw new TypeError(`The command ${name} must be a function, or have one as "run".`)
    const args = spec.args?.match(/\S+/g) ?? []
    const fewestWords = args.filter((arg) => !arg.startsWith('[')).length
    const usage = [verb, ...args].join(' ')
    return { ...spec, name, usage, needsArguments: fewestWords > 0, fewestWords, mostWords: args.length }
  })
}

function accepts({ fewestWords, mostWords, check }: Entry, world: World, words: string[]): boolean {
  return words.length >= fewestWords && words.length <= mostWords && check?.(world, ...words) !== false
}

function refusalOf(line: string, verb: string, usages: string[]): InputError {
  const verbs = usages.map((usage) => usage.split(' ')[0])
  const usage = usages[verbs.indexOf(verb)]
  if (usage) return new InputError(`Cannot read ${quote(line)}. Write it as: ${usage}.`)
  return new InputError(
    `Unknown command ${quote(line)}.${suggest(verb, verbs, 2)} The commands are: ${usages.join(', ')}.`,
  )
}
