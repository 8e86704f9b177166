import { atPlace } from '../../engine/errors.ts'
import { saveSimulation } from '../../engine/persistence/save.ts'
import { fetchGame } from '../../host/games.ts'
import { type Arguments, type Command, TICK_RANGE } from '../command.ts'
import { checkWritable, writeAtomically } from '../files.ts'
import { readStarter, SETUP_FLAGS } from '../game-flags.ts'
import { printJson, printObservation } from '../output.ts'
import { clearProgress, showProgress } from '../progress.ts'
import { commandsIn, mayUndo, readScript } from '../script.ts'

export const command: Command = {
  summary: 'Play headless and print the final observation.',
  operands: ['GAME'],
  flags: {
    ...SETUP_FLAGS,
    input: { value: 'FILE|-', help: 'Commands, one a line, from a file or standard input.' },
    ticks: { value: 'N', help: 'Further ticks after the input.' },
    save: { value: 'FILE', help: 'Save the game at the end.' },
    json: { help: 'Print the observation as JSON.' },
    trace: { help: 'Print a JSON line at the start, after each input line and after each of the --ticks.' },
    entities: { help: 'Add the list of entities.' },
  },
  examples: ['run maze --seed 7 --ticks 10', 'run maze --level map.txt --input moves.txt --json'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const game = await fetchGame(args.operands[0])
  const ticks = args.integer('ticks', TICK_RANGE) ?? 0
  const saveFile = args.text('save')
  if (saveFile) checkWritable(saveFile)
  const start = await readStarter(game, args)
  const input = args.text('input')
  const { file, text } = input ? await readScript(input) : { file: '', text: '' }

  // A save carries the log, so that the page can replay it.
  const simulation = start({ history: saveFile !== undefined || mayUndo(game, text) })
  const detail = { entities: args.has('entities') }
  const trace = args.has('trace') ? () => printJson(simulation.observe(detail)) : undefined
  let lastTick: number | undefined
  if (process.stderr.isTTY) simulation.onStep = () => showProgress('Tick', simulation.world.tick, lastTick)

  await trace?.()
  for (const { command, line, column } of commandsIn(text)) {
    atPlace({ file, line, column }, () => simulation.send(command))
    if (trace) await trace()
  }
  lastTick = simulation.world.tick + ticks
  if (!trace) simulation.tick(ticks)
  for (let tick = 0; trace && tick < ticks; tick++) {
    simulation.tick()
    await trace()
  }

  if (saveFile) writeAtomically(saveFile, saveSimulation(simulation))
  clearProgress()
  if (!trace) await (args.has('json') ? printJson : printObservation)(simulation.observe(detail))
}
