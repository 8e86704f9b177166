import { findField } from '../config/fields.ts'
import { readSetting, type Setting } from '../config/settings.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { formatCount } from '../text/wording.ts'
import { type EntityEdit, readEntityEdit } from './entity-edit.ts'
import { EngineRequest, type Game } from './game.ts'
import { findSystemName } from './schedule.ts'

/** What one line of input asks for. */
export type Instruction =
  | { kind: EngineRequest['action'] }
  | { kind: 'tick'; times: number }
  | { kind: 'undoSteps'; steps: number }
  | { kind: 'hold'; key: string; isDown: boolean }
  | { kind: 'switch'; system: string; isOn: boolean }
  | { kind: 'nextSystem' }
  | { kind: 'edit'; edit: EntityEdit }
  | { kind: 'set'; setting: Setting }
  | { kind: 'command'; command: unknown }

export const NEXT_SYSTEM = 'system next'
const SHARED_VERBS = /^(tick|undo|redo|set|system|entity|hold|release)\b/i
const MAX_TICKS_IN_LINE = 1_000_000_000

/** Reads the lines that every game shares, and hands any other to the game. */
export function readInputLine<W extends World>(game: Game<W>, world: W, line: string): Instruction {
  const shared = SHARED_VERBS.test(line) && readSharedLine(game, line)
  if (shared) return shared
  const command = game.parse(world, line)
  return command instanceof EngineRequest ? { kind: command.action } : { kind: 'command', command }
}

export function readSharedLine(game: Game, line: string): Instruction | undefined {
  const tick = /^tick(?:\s+(\d+))?$/i.exec(line)
  if (tick) return { kind: 'tick', times: readTickCount(tick[1] ?? '1') }
  if (/^undo$/i.test(line)) return { kind: 'undo' }
  if (/^redo$/i.test(line)) return { kind: 'redo' }
  const steps = /^undo\s+([1-9]\d{0,8})\s+steps?$/i.exec(line)
  if (steps) return { kind: 'undoSteps', steps: Number(steps[1]) }
  const assignment = /^set\s+([\w.-]+)\s*=(.*)$/i.exec(line)
  if (assignment) {
    const field = findField(game.config, assignment[1])
    if (field?.live === false) throw new InputError(`${field.key} cannot change during play. Start a new game with it.`)
    return { kind: 'set', setting: readSetting(game.config, assignment[1], assignment[2]) }
  }
  if (/^system\s+next$/i.test(line)) return { kind: 'nextSystem' }
  const system = /^system\s+(\S+)\s+(on|off)$/i.exec(line)
  if (system) {
    return { kind: 'switch', system: findSystemName(Object.keys(game.systems), system[1]), isOn: /on/i.test(system[2]) }
  }
  const edit = readEntityEdit(line)
  if (edit) return { kind: 'edit', edit }
  const [, verb, name] = /^(hold|release)\s+(\S+)$/i.exec(line) ?? []
  const key = name && game.keys?.find((listed) => listed.toLowerCase() === name.toLowerCase())
  return key ? { kind: 'hold', key, isDown: /hold/i.test(verb) } : undefined
}

function readTickCount(digits: string): number {
  if (Number(digits) <= MAX_TICKS_IN_LINE) return Number(digits)
  throw new InputError(`One line can tick at most ${formatCount(MAX_TICKS_IN_LINE)} times.`)
}
