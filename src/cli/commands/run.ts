import { atPlace, describeProblem, InputError } from '../../engine/errors.ts'
import { saveSimulation } from '../../engine/persistence/save.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { type Arguments, type Command, TICK_RANGE } from '../command.ts'
import { checkWritable, writeAtomically } from '../files.ts'
import { readStarter, SETUP_FLAGS } from '../game-flags.ts'
import { printJson, printObservation, stopIfUnread, warn } from '../output.ts'
import { clearProgress, showProgress } from '../progress.ts'
import { commandsIn, isBeyondUndo, mayUndo, readScript, UNDO_RAN_OUT } from '../script.ts'
import { StatsTable, TABLE_FLAGS } from '../stats-table.ts'

const TICK_LINE = /^\s*tick\s+(\d{1,9})\s*$/i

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
    csv: { help: 'Print the stats as CSV, a row for each tick. The next two imply it.' },
    ...TABLE_FLAGS,
  },
  examples: [
    'run maze --seed 7 --ticks 10',
    'run maze --level map.txt --input moves.txt --json',
    'run ecosystem --ticks 100 --csv --stats wolf,sheep',
  ],
  run,
}

async function run(args: Arguments): Promise<void> {
  const game = await fetchGame(args.operands[0])
  const ticks = args.integer('ticks', TICK_RANGE) ?? 0
  const every = readEvery(args)
  const saveFile = args.text('save')
  if (saveFile) checkWritable(saveFile)
  const start = await readStarter(game, args)
  const input = args.text('input')
  const { file, text } = input ? await readScript(input) : { file: '', text: '' }

  // A save carries the log, so that the page can replay it.
  const simulation = start({ history: saveFile !== undefined || mayUndo(game, text) })
  const detail = { entities: args.has('entities') }
  const trace = args.has('trace') ? () => printJson(simulation.observe(detail)) : undefined
  const table = every ? new StatsTable(simulation, every, args.all('stats')) : undefined
  let lastTick: number | undefined
  if (process.stderr.isTTY) simulation.onStep = () => showProgress('Tick', simulation.world.tick, lastTick)

  async function report(): Promise<void> {
    await (trace ? trace() : table?.update())
    if (!saveFile) stopIfUnread()
  }
  async function tickAndReport(times: number): Promise<void> {
    // A trace has a line for each tick asked for, played or not.
    for (let tick = 0; tick < times && (simulation.tick() === 'turn' || trace); tick++) await report()
  }

  await report()
  let hasWarned = false
  for (const { command, line, column } of commandsIn(text)) {
    if (!hasWarned && isBeyondUndo(simulation, command)) {
      const stop = `It stops at tick ${formatCount(simulation.world.tick)}.`
      warn(describeProblem(`warning: ${UNDO_RAN_OUT} ${stop}`, { file, line, column }))
      hasWarned = true
    }
    const times = table && TICK_LINE.exec(command)?.[1]
    if (times) await tickAndReport(Number(times))
    else atPlace({ file, line, column }, () => simulation.send(command))
    if (trace || table) await report()
  }
  lastTick = simulation.world.tick + ticks
  if (trace || table) await tickAndReport(ticks)
  else simulation.tick(ticks)

  if (saveFile) writeAtomically(saveFile, saveSimulation(simulation))
  clearProgress()
  if (table) await table.finish()
  else if (!trace) await (args.has('json') ? printJson : printObservation)(simulation.observe(detail))
}

/** The ticks between rows, if CSV is asked for. */
function readEvery(args: Arguments): number | undefined {
  const asked = ['csv', ...Object.keys(TABLE_FLAGS)].find((flag) => args.has(flag))
  const clash = ['json', 'trace', 'entities'].find((flag) => args.has(flag))
  if (asked && clash) throw new InputError(`--${asked} gives CSV, so it cannot go with --${clash}.`)
  return asked ? (args.integer('every', [1, TICK_RANGE[1]]) ?? 1) : undefined
}
