import { InputError } from '../../engine/errors.ts'
import { SearchRanOut } from '../../engine/simulation/game.ts'
import type { Simulation } from '../../engine/simulation/simulation.ts'
import { fetchGame } from '../../host/games.ts'
import { type Arguments, type Command, EXIT } from '../command.ts'
import { readStarter, SETUP_FLAGS } from '../game-flags.ts'
import { clearProgress, print, showProgress, warn } from '../output.ts'
import { mayUndo } from '../script.ts'

export const command: Command = {
  summary: 'Print an input script that wins, or exit with 1.',
  operands: ['GAME'],
  flags: SETUP_FLAGS,
  examples: ['solve maze --seed 7 | myriad run maze --seed 7 --input -'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const game = await fetchGame(args.operands[0])
  if (!game.solve) throw new InputError(`There is nothing to solve in ${game.id}: it has no way to win.`)
  const { start } = await readStarter(game, args)
  const search = start()
  let steps = 0
  if (process.stderr.isTTY) search.onStep = () => showProgress('Steps tried:', ++steps)
  const lines = solve(search)
  if (typeof lines === 'string') {
    warn(lines)
    process.exitCode = EXIT.noSolution
    return
  }

  const script = lines.map((line) => `${line}\n`).join('')
  const replay = start({ history: mayUndo(game, script) })
  lines.forEach((line, index) => {
    showProgress('Replaying', index, lines.length)
    replay.send(line)
  })
  clearProgress()
  if (replay.world.status !== 'won') throw new Error(`The solver's script ends ${replay.world.status} when replayed.`)
  await print(script)
}

/** The lines that win, or else why there are none. */
function solve(search: Simulation): string[] | string {
  try {
    return search.game.solve?.(search) ?? 'Found no way to win with these options.'
  } catch (error) {
    if (error instanceof SearchRanOut) return error.message
    throw error
  }
}
