import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { readInteger } from '../../engine/config/typed-number.ts'
import { MAX_ENTITIES } from '../../engine/limits.ts'
import { Simulation } from '../../engine/simulation/simulation.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { type Measurement, measureCount, planStress } from '../../lab/measure.ts'
import type { Arguments, Command } from '../command.ts'
import { clearProgress, printLine, showProgress, stopIfUnread } from '../output.ts'

const DEFAULT_COUNTS = '1000,10000,100000'
const COLUMNS = ['entities', 'msPerTick', 'nsPerEntity', 'bytesPerEntity'] as const
const COLUMN_WIDTH = 16
const PRIMER_ENTITIES = 100

export const command: Command = {
  summary: 'Measure the time and memory of a tick at several sizes.',
  operands: ['GAME'],
  flags: {
    counts: { value: 'N,N...', help: `About how many entities, for each row. Default: ${DEFAULT_COUNTS}.` },
    json: { help: 'Print a JSON array of rows.' },
  },
  examples: ['bench maze --counts 1000,100000,1000000'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const game = await fetchGame(args.operands[0])
  const counts = (args.text('counts') ?? DEFAULT_COUNTS)
    .split(',')
    .map((text) => readInteger('Each of --counts', text, [1, MAX_ENTITIES]))
  // A count that the game cannot hold is refused now, not after the others have run.
  for (const count of counts) planStress(game, count)
  // What a game sets up once is no part of any row's memory.
  new Simulation(game, planStress(game, PRIMER_ENTITIES), { history: false }).tick()

  const asJson = args.has('json')
  const memory = createMemoryGauge()
  const rows: Measurement[] = []
  if (!asJson) await printCells(COLUMNS)
  for (const count of counts) {
    stopIfUnread()
    const row = measureCount(game, count, {
      now: () => performance.now(),
      memory,
      onProgress: (phase, done, total) => showProgress(`${formatCount(count)} entities: ${phase}`, done, total),
    })
    clearProgress()
    rows.push(row)
    if (!asJson) await printCells(COLUMNS.map((name) => String(row[name])))
  }
  if (asJson) await printLine(JSON.stringify(rows))
}

function printCells(cells: readonly string[]): Promise<void> {
  return printLine(cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join(''))
}

function createMemoryGauge(): () => number {
  setFlagsFromString('--expose-gc')
  const collectGarbage: () => void = runInNewContext('gc')
  return () => {
    // Arrays are freed in the background after one collection, and the next waits for that.
    collectGarbage()
    collectGarbage()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return heapUsed + arrayBuffers
  }
}
