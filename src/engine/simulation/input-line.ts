import { findField } from '../config/fields.ts'
import { readSetting, type Setting } from '../config/settings.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { formatCount, quote, suggest } from '../text/wording.ts'
import { EngineRequest, type Game } from './game.ts'

/** What one line of input asks for. */
export type Instruction =
  | { kind: EngineRequest['action'] }
  | { kind: 'tick'; times: number }
  | { kind: 'set'; setting: Setting }
  | { kind: 'command'; command: unknown }

const MAX_TICKS_IN_LINE = 1_000_000_000

/** Reads the lines that every game shares, and hands any other to the game. */
export function readInputLine<W extends World>(game: Game<W>, world: W, line: string): Instruction {
  const tick = /^tick(?:\s+(\d+))?$/i.exec(line)
  if (tick) return { kind: 'tick', times: readTickCount(tick[1] ?? '1') }
  if (/^undo$/i.test(line)) return { kind: 'undo' }
  if (/^redo$/i.test(line)) return { kind: 'redo' }
  const assignment = /^set\s+([\w.]+)\s*=(.*)$/i.exec(line)
  if (assignment) {
    const field = findField(game.config, assignment[1])
    if (field?.live === false) throw new InputError(`${field.key} cannot change during play. Start a new game with it.`)
    return { kind: 'set', setting: readSetting(game.config, assignment[1], assignment[2]) }
  }
  const command = game.parse(world, line)
  return command instanceof EngineRequest ? { kind: command.action } : { kind: 'command', command }
}

function readTickCount(digits: string): number {
  if (Number(digits) <= MAX_TICKS_IN_LINE) return Number(digits)
  throw new InputError(`One line can tick at most ${formatCount(MAX_TICKS_IN_LINE)} times.`)
}

/** The words of a command line, in lower case. */
export function wordsOf(line: string): string[] {
  return line.toLowerCase().split(/\s+/, 16)
}

/** The error for a line that is none of a game's `commands`, which are usages such as `select X Y`. */
export function unknownCommand(line: string, commands: readonly string[]): InputError {
  const usages = [...commands, 'tick [N]', 'undo', 'redo', 'set KEY=VALUE']
  const [verb] = wordsOf(line)
  const verbs = usages.map((usage) => usage.split(' ')[0])
  const usage = usages[verbs.indexOf(verb)]
  if (usage) return new InputError(`Cannot read ${quote(line)}. Write it as: ${usage}.`)
  return new InputError(
    `Unknown command ${quote(line)}.${suggest(verb, verbs, 2)} The commands are: ${usages.join(', ')}.`,
  )
}
