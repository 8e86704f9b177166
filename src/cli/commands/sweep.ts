import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { InputError } from '../../engine/errors.ts'
import { formatCount, pluralize, quote } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { type Axis, combine, readAxis } from '../../lab/axes.ts'
import { SampleRow } from '../../lab/columns.ts'
import { IdleKeys } from '../../lab/idle-keys.ts'
import { drawPlot } from '../../lab/plot/plot.ts'
import { toMarkup } from '../../lab/plot/svg.ts'
import { checkLineCount, Summary } from '../../lab/summary.ts'
import { checkCombinations, chooseBot, type Reading, runsOf, type Shard } from '../../lab/sweep.ts'
import { readCondition } from '../../lab/until.ts'
import { type Arguments, type Command, TICK_RANGE } from '../command.ts'
import { checkWritable, startRowLog, writeAtomically } from '../files.ts'
import { LEVEL_FLAGS, readSetup } from '../game-flags.ts'
import { clearProgress, print, showProgress, stopIfUnread, warn } from '../output.ts'
import { onStopSignal } from '../signals.ts'
import { SweepPool } from '../sweep-pool.ts'
import { readEvery, TABLE_FLAGS, Table } from '../table.ts'

const DEFAULT_TICKS = 1000
const REFRESH_MS = 250

export const command: Command = {
  summary: 'Play a grid of configs over many seeds, and print CSV.',
  operands: ['GAME'],
  flags: {
    vary: { value: 'KEY=VALUES', help: 'A config key and its values, as a,b,c or from:to:step. Repeatable.' },
    seeds: { value: 'N', help: 'Play each combination on seeds 1 to N. Default: 1.' },
    ticks: { value: 'N', help: `The most ticks in one run. Default: ${DEFAULT_TICKS}.` },
    until: { value: 'TEST', help: "End a run once a stat meets a comparison, such as 'wolf==0'. Repeatable." },
    ...TABLE_FLAGS,
    entities: { help: 'A row for each entity in place of the stats, at each tick or as --every says.' },
    csv: { help: 'Changes nothing: a sweep always gives CSV.' },
    plot: {
      value: 'FILE.svg',
      help: 'Draw the mean and spread: against the tick with --every, or else the first key.',
    },
    bot: { value: 'NAME', help: `Who plays, or "none" to let time pass. Default: the game's best bot.` },
    jobs: { value: 'N', help: 'Worker threads. Default: one for each core.' },
    shard: { value: 'I/N', help: 'Play only part I of N, with I from 1.' },
    out: { value: 'FILE', help: 'Write the rows here, not to standard output.' },
    ...LEVEL_FLAGS,
  },
  examples: [
    'sweep maze --vary extraGhosts=0:20:5 --seeds 100 --ticks 200 --out ghosts.csv',
    "sweep ecosystem --vary spreadChance=0.1,0.3 --seeds 5 --every 10 --until 'wolf==0' --stats wolf --plot wolves.svg",
  ],
  run,
}

async function run(args: Arguments): Promise<void> {
  const game = await fetchGame(args.operands[0])
  const seeds = args.integer('seeds', [1, 1_000_000]) ?? 1
  const ticks = args.integer('ticks', TICK_RANGE) ?? DEFAULT_TICKS
  const jobs = args.integer('jobs', [1, 1024]) ?? availableParallelism()
  const shard = readShard(args.text('shard') ?? '1/1')
  const bot = chooseBot(game, args.text('bot'))
  const entities = args.has('entities')
  const every = readEvery(args) ?? (entities ? 1 : undefined)
  const axes = args.all('vary').map((text) => readAxis(game.config, text))
  const combinations = combine(axes)
  const [file, plotFile] = [args.text('out'), args.text('plot')]
  const setup = await readSetup(game, args)
  if (file) checkWritable(file)
  if (plotFile) checkPlot(plotFile, file, axes, every)
  checkCombinations(game, setup, combinations)

  const runCount = Math.ceil((combinations.length * seeds - shard.index + 1) / shard.count)
  const progress = { label: 'Checking', done: 0, total: combinations.length, rows: 0 }
  const refresh = setInterval(() => showProgress(progress.label, progress.done, progress.total), REFRESH_MS)
  const pool = new SweepPool(jobs, { gameId: game.id, sweep: { setup, bot } })
  try {
    // Rules may refuse a world only as they build it. A start of each combination finds that, and the columns too.
    // Every shard starts them all, so that all have one header.
    const samples = new SampleRow()
    let entitySample: Reading['entities']
    await pool.play(
      runsOf(combinations, 1, { index: 1, count: 1 }),
      { ticks: 0, entities },
      ({ readings: [first] }, run) => {
        samples.add(run.combination, first.row)
        entitySample ??= first.entities
        progress.done++
      },
    )
    const sample = samples.row
    const until = args.all('until').map((text) => readCondition(sample, text))
    const table = new Table({ row: sample, entities: entitySample }, args.all('stats'))
    const { stats } = table
    const summary = plotFile ? new Summary(axes, every, sample, stats) : undefined
    if (summary?.stats.length === 0) throw new InputError('--plot needs a stat that is a number.')
    const idleKeys = shard.count === 1 && !entities ? new IdleKeys(axes) : undefined

    const write = file ? startRowLog(file) : print
    Object.assign(progress, { label: 'Runs', done: 0, total: runCount })
    onStopSignal(() => {
      const kept = `${formatCount(progress.done)} of ${pluralize(runCount, every ? 'run' : 'row')}`
      warn(`Stopped. Kept ${every ? `${pluralize(progress.rows, 'row')}, with ${kept} finished` : kept}.`)
    })
    await write(table.header)
    const course = { ticks, every, until, entities }
    await pool.play(runsOf(combinations, seeds, shard), course, async ({ readings, endsRun }, run) => {
      const lines = readings.map((reading) => table.linesOf(reading)).join('')
      readings.forEach((reading, index) => {
        summary?.add(run.combination, reading.row, endsRun && index === readings.length - 1)
        idleKeys?.add(run.combination, reading.row)
        progress.rows += reading.entities?.lines.length ?? 1
      })
      progress.done += Number(endsRun)
      await write(lines)
      if (!plotFile) stopIfUnread()
    })

    for (const warning of idleKeys?.warnings() ?? []) warn(`warning: ${warning}`)
    if (!plotFile || !summary) return
    const graphs = (stats ? summary.stats : summary.tellingStats()).map((stat) => summary.graph(stat))
    writeAtomically(plotFile, toMarkup(drawPlot(graphs)))
  } finally {
    clearInterval(refresh)
    clearProgress()
    await pool.close()
  }
}

function checkPlot(plotFile: string, file: string | undefined, axes: Axis[], every: number | undefined): void {
  if (!/\.svg$/i.test(plotFile)) throw new InputError(`--plot draws SVG, so name it FILE.svg, not ${quote(plotFile)}.`)
  if (file && resolve(file) === resolve(plotFile)) throw new InputError('--out and --plot name the same file.')
  checkWritable(plotFile)
  checkLineCount(axes, every)
}

function readShard(text: string): Shard {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).slice(1).map(Number)
  if (index >= 1 && index <= count) return { index, count }
  throw new InputError(`--shard must be I/N, with I from 1 to N, such as 2/8, not ${quote(text)}.`)
}
