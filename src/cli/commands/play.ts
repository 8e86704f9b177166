import { InputError } from '../../engine/errors.ts'
import { fetchGame } from '../../host/games.ts'
import { type Arguments, type Command, EXIT, onStopSignal } from '../command.ts'
import { checkWritable } from '../files.ts'
import { readStarter, SETUP_FLAGS } from '../game-flags.ts'
import { warn } from '../output.ts'
import { Dialogue } from '../play/dialogue.ts'
import { playOnPipe } from '../play/pipe.ts'
import { playOnTerminal } from '../play/terminal.ts'

export const command: Command = {
  summary: 'Play in the terminal, a line at a time.',
  operands: ['GAME'],
  flags: {
    ...SETUP_FLAGS,
    save: { value: 'FILE', help: 'Save the game here when you leave, and when you type "save".' },
  },
  examples: ['play adventure', 'play maze --set mode=realtime'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const game = await fetchGame(args.operands[0])
  if (game.terminalHelp === undefined) {
    throw new InputError(`${game.id} cannot be played a line at a time. Use "myriad serve" or "myriad run".`)
  }
  const exitFile = args.text('save')
  if (exitFile) checkWritable(exitFile)
  const simulation = (await readStarter(game, args))()
  const isInteractive = process.stdin.isTTY && process.stdout.isTTY
  // A person who types "save" expects it to outlast the session. A script leaves no file that it did not ask for.
  const bookmarkFile = exitFile ?? (isInteractive ? `${game.id}.myriad` : undefined)
  const dialogue = new Dialogue(simulation, { exitFile, bookmarkFile })
  if (exitFile) onStopSignal(() => leaveAtOnce(dialogue))
  try {
    await (isInteractive ? playOnTerminal : playOnPipe)(dialogue)
  } finally {
    dialogue.leave()
  }
}

function leaveAtOnce(dialogue: Dialogue): void {
  try {
    dialogue.leave()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    warn(error.message)
    process.exitCode = EXIT.badInput
  }
}
