import { InputError } from '../../engine/errors.ts'
import { fetchGame } from '../../host/games.ts'
import type { Arguments, Command } from '../command.ts'
import { readStarter, SETUP_FLAGS } from '../game-flags.ts'
import { Dialogue } from '../play/dialogue.ts'
import { playOnPipe } from '../play/pipe.ts'
import { playOnTerminal } from '../play/terminal.ts'
import { continueOrStart, defaultSaveFile, saveOnStopSignal } from '../saves.ts'

export const command: Command = {
  summary: 'Play in the terminal, a line at a time.',
  operands: ['GAME'],
  flags: {
    ...SETUP_FLAGS,
    save: { value: 'FILE', help: 'Continue the game in this file, if any. Save there when you leave or type "save".' },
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
  const simulation = exitFile ? await continueOrStart(game, args, exitFile) : (await readStarter(game, args)).start()
  const isInteractive = process.stdin.isTTY && process.stdout.isTTY
  // A person who types "save" expects it to outlast the session. A script leaves no file that it did not ask for.
  const bookmarkFile = exitFile ?? (isInteractive ? await defaultSaveFile(simulation) : undefined)
  const dialogue = new Dialogue(simulation, { exitFile, bookmarkFile })
  const stopListening = exitFile ? saveOnStopSignal(() => dialogue.leave()) : undefined
  try {
    await (isInteractive ? playOnTerminal : playOnPipe)(dialogue)
  } finally {
    stopListening?.()
    dialogue.leave()
  }
}
