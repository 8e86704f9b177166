import type { Game, Outcome } from '../engine/simulation/game.ts'
import type { Simulation } from '../engine/simulation/simulation.ts'
import { decodeText } from '../engine/text/decode.ts'
import { linesOf } from '../engine/text/lines.ts'
import { TICK_RANGE } from './command.ts'
import { noteInput, readBytes, readStream, STANDARD_INPUT } from './files.ts'

import { showProgress } from './output.ts'
import { pollSignals } from './signals.ts'

const MS_PER_BATCH = 50
const MAX_TICKS_IN_BATCH = 4096

/** Input lines, and the name that messages call them by. */
interface Script {
  file: string
  text: string
}

/** Reads a file of commands, or standard input for `-`. */
export async function readScript(name: string): Promise<Script> {
  const file = name === '-' ? STANDARD_INPUT : name
  if (name === '-') noteInput(0)
  const bytes = name === '-' ? await readStream(process.stdin, file) : await readBytes(file)
  return { file, text: decodeText(bytes, file) }
}

/** Blank lines and comments are not commands. */
export function isCommand(line: string): boolean {
  return /^\s*[^\s;]/.test(line)
}

/** The N of a line `tick N`. One over the limit is left for the game to refuse. */
export function ticksIn(line: string): number | undefined {
  const times = Number(/^\s*tick\s+(\d+)\s*$/i.exec(line)?.[1])
  return times <= TICK_RANGE[1] ? times : undefined
}

/** As `simulation.tick(times)`, but in batches, between which signals are heard. */
export async function tickInterruptibly(simulation: Simulation, times: number, signal?: AbortSignal): Promise<Outcome> {
  let done = 0
  for (let batch = 1; done < times && !signal?.aborted; ) {
    const [startedAt, count] = [performance.now(), Math.min(batch, times - done)]
    if (simulation.tick(count) === 'none') break
    done += count
    const wasQuick = performance.now() - startedAt < MS_PER_BATCH
    batch = wasQuick ? Math.min(batch * 2, MAX_TICKS_IN_BATCH) : Math.ceil(batch / 2)
    showProgress('Tick', done, times)
    await pollSignals()
  }
  return done > 0 ? 'turn' : 'none'
}

export function* commandsIn(text: string): Generator<{ command: string; line: number; column: number }> {
  let line = 0
  for (const command of linesOf(text)) {
    line++
    if (isCommand(command)) yield { command, line, column: command.search(/\S/) + 1 }
  }
}

/** Undo needs snapshots, which cost time and memory. A script that never asks for it can do without them. */
export function mayUndo(game: Game, text: string): boolean {
  // A game that talks in words has its own ways to say it, such as "oops".
  return game.narrate ? text !== '' : /undo|redo/i.test(text)
}
