import { atPlace, describeProblem, InputError } from '../../engine/errors.ts'
import { saveSimulation } from '../../engine/persistence/save.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { type Arguments, type Command, TICK_RANGE } from '../command.ts'
import { writeAtomically } from '../files.ts'
import { readStarter, SETUP_FLAGS } from '../game-flags.ts'
import { clearProgress, printJson, printObservation, showProgress, stopIfUnread, warn } from '../output.ts'
import { checkSaveFile, saveOnStopSignal } from '../saves.ts'
import { commandsIn, mayUndo, readScript, tickInterruptibly, ticksIn } from '../script.ts'
import { pollSignals } from '../signals.ts'
import { RunTable, readEvery, TABLE_FLAGS } from '../table.ts'

export const command: Command = {
  summary: 'Play headless and print the final observation.',
  operands: ['GAME'],
  flags: {
    ...SETUP_FLAGS,
    input: { value: 'FILE|-', help: 'Commands, one a line, from a file or standard input.' },
    ticks: { value: 'N', help: 'Further ticks after the input.' },
    save: { value: 'FILE', help: 'Save the game at the end, or when Ctrl-C stops it.' },
    json: { help: 'Print the observation as JSON.' },
    trace: { help: 'Print a JSON line at the start, after each input line and after each of the --ticks.' },
    entities: { help: 'Add the list of entities. In CSV, give a row for each entity in place of the stats.' },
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
  const every = readCsvFlags(args)
  const saveFile = args.text('save')
  const { start } = await readStarter(game, args)
  const input = args.text('input')
  const { file, text } = input ? await readScript(input) : { file: '', text: '' }
  if (saveFile) await checkSaveFile(game, saveFile)

  // A save carries the log, so that the page can replay it.
  const simulation = start({ history: saveFile !== undefined || mayUndo(game, text) })
  const detail = { entities: args.has('entities') }
  const trace = args.has('trace') ? () => printJson(simulation.observe(detail)) : undefined
  const table = every ? new RunTable(simulation, every, args.all('stats'), detail.entities) : undefined
  let lastTick: number | undefined
  if (process.stderr.isTTY) simulation.onStep = () => showProgress('Tick', simulation.world.tick, lastTick)
  simulation.onProgress = (done, total) => showProgress('Undo', done, total)

  async function report(): Promise<void> {
    await (trace ? trace() : table?.update())
    if (saveFile) await pollSignals()
    else stopIfUnread()
  }
  async function tick(times: number, reportsEach: boolean): Promise<unknown> {
    if (!reportsEach) return tickInterruptibly(simulation, times)
    // A trace has a line for each tick asked for, played or not.
    for (let done = 0; done < times && (simulation.tick() === 'turn' || trace); done++) await report()
  }
  async function play(): Promise<void> {
    await report()
    let hasWarned = false
    for (const { command, line, column } of commandsIn(text)) {
      simulation.onWarning = (warning) => {
        if (!hasWarned) warn(describeProblem(`warning: ${warning}`, { file, line, column }))
        hasWarned = true
      }
      const times = ticksIn(command)
      if (times) await tick(times, table !== undefined)
      else atPlace({ file, line, column }, () => simulation.send(command))
      if (trace || table || saveFile) await report()
    }
    lastTick = simulation.world.tick + ticks
    await tick(ticks, Boolean(trace ?? table))
  }

  if (saveFile) {
    const save = (): void => writeAtomically(saveFile, saveSimulation(simulation))
    const stopListening = saveOnStopSignal(() => {
      save()
      warn(`Stopped at tick ${formatCount(simulation.world.tick)}, and saved in ${saveFile}.`)
    })
    await play().finally(stopListening)
    save()
  } else await play()
  clearProgress()
  if (table) await table.finish()
  else if (!trace) await (args.has('json') ? printJson : printObservation)(simulation.observe(detail))
}

/** The ticks between rows, if CSV is asked for. */
function readCsvFlags(args: Arguments): number | undefined {
  const asked = ['csv', ...Object.keys(TABLE_FLAGS)].find((flag) => args.has(flag))
  const clash = ['json', 'trace'].find((flag) => args.has(flag))
  if (asked && clash) throw new InputError(`--${asked} gives CSV, so it cannot go with --${clash}.`)
  return asked ? (readEvery(args) ?? 1) : undefined
}
