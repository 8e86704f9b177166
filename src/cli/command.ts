import { parseArgs } from 'node:util'
import { type Range, readInteger } from '../engine/config/typed-number.ts'
import { InputError } from '../engine/errors.ts'
import { nearest, quote } from '../engine/text/wording.ts'

export const EXIT = { noSolution: 1, badInput: 2, fault: 70 } as const

export interface Flag {
  /** What the flag's value is called in the help. A switch has none. */
  value?: string
  help: string
}

export interface Command {
  summary: string
  /** The words that must follow the command's name. The last may end in `...` to take more, or be in `[]` if optional. */
  operands: string[]
  flags: Record<string, Flag>
  /** Each is the words after `myriad`. */
  examples: string[]
  run(args: Arguments): Promise<void>
}

/** What followed a command's name. Values stay text until they are asked for, so `--seed 007` is not 7. */
export class Arguments {
  readonly operands: string[] = []
  readonly values = new Map<string, string[]>()

  has(flag: string): boolean {
    return this.values.has(flag)
  }

  all(flag: string): string[] {
    return this.values.get(flag) ?? []
  }

  /** The last value given. */
  text(flag: string): string | undefined {
    return this.all(flag).at(-1)
  }

  integer(flag: string, range: Range): number | undefined {
    const text = this.text(flag)
    return text === undefined ? undefined : readInteger(`--${flag}`, text, range)
  }
}

export const TICK_RANGE: Range = [0, 1_000_000_000]

export function readArguments(name: string, { flags, operands }: Command, words: string[]): Arguments {
  const refuse = (reason: string): InputError => new InputError(`${reason} See "myriad ${name} --help".`)
  const args = new Arguments()
  for (const token of tokensOf(flags, words)) {
    if (token.kind === 'positional') args.operands.push(token.value)
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(flags, token.name)) {
      const typed = words[token.index].split('=')[0]
      const meant = nearest(typed.replace(/^-+/, ''), Object.keys(flags), 2)
      throw refuse(`Unknown option ${quote(typed)}.${meant ? ` Did you mean --${meant}?` : ''}`)
    }
    const { value } = flags[token.name]
    const isMissing = !token.value || (!token.inlineValue && token.value.startsWith('--'))
    if (value && isMissing) throw refuse(`${token.rawName} needs a value: ${token.rawName} ${value}.`)
    if (!value && token.value !== undefined) throw refuse(`${token.rawName} takes no value.`)
    args.values.set(token.name, [...args.all(token.name), token.value ?? ''])
  }
  const given = args.operands.length
  if (given < operands.length && !operands[given].startsWith('['))
    throw refuse(`Missing ${operands[given].replace('...', '')}.`)
  if (given > operands.length && !operands.at(-1)?.endsWith('...')) {
    throw refuse(`Unexpected ${quote(args.operands[operands.length])}.`)
  }
  return args
}

export function tokensOf(
  flags: Command['flags'],
  words: string[],
): NonNullable<ReturnType<typeof parseArgs>['tokens']> {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
  )
  return parseArgs({ args: words, options, strict: false, tokens: true }).tokens
}
