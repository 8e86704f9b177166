import { availableParallelism } from 'node:os'
import type { Settings } from '../../engine/config/settings.ts'
import { InputError } from '../../engine/errors.ts'
import { csvLine } from '../../engine/text/csv.ts'
import { countOf, formatCount, quote } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { combine, readAxis } from '../../lab/axes.ts'
import { checkCombinations, chooseBot, runsOf, type Shard, type SweepRun } from '../../lab/sweep.ts'
import { type Arguments, type Command, EXIT, TICK_RANGE } from '../command.ts'
import { checkWritable, startLog } from '../files.ts'
import { LEVEL_FLAGS, readSetup } from '../game-flags.ts'
import { print, warn } from '../output.ts'
import { clearProgress, showProgress } from '../progress.ts'
import { SweepPool } from '../sweep-pool.ts'

const DEFAULT_TICKS = 1000
const REFRESH_MS = 250

export const command: Command = {
  summary: 'Play a grid of configs over many seeds, and print CSV.',
  operands: ['GAME'],
  flags: {
    vary: { value: 'KEY=VALUES', help: 'A config key and its values, as a,b,c or from:to:step. Repeatable.' },
    seeds: { value: 'N', help: 'Play each combination on seeds 1 to N. Default: 1.' },
    ticks: { value: 'N', help: `The most ticks in one run. Default: ${DEFAULT_TICKS}.` },
    bot: { value: 'NAME', help: `Who plays, or "none" to let time pass. Default: the game's best bot.` },
    jobs: { value: 'N', help: 'Worker threads. Default: one for each core.' },
    shard: { value: 'I/N', help: 'Play only part I of N, with I from 1.' },
    out: { value: 'FILE', help: 'Write the rows here, not to standard output.' },
    ...LEVEL_FLAGS,
  },
  examples: ['sweep maze --vary extraGhosts=0:20:5 --seeds 100 --ticks 200 --out ghosts.csv'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const game = await fetchGame(args.operands[0])
  const seeds = args.integer('seeds', [1, 1_000_000]) ?? 1
  const ticks = args.integer('ticks', TICK_RANGE) ?? DEFAULT_TICKS
  const jobs = args.integer('jobs', [1, 1024]) ?? availableParallelism()
  const shard = readShard(args.text('shard') ?? '1/1')
  const bot = chooseBot(game, args.text('bot'))
  const combinations = combine(args.all('vary').map((text) => readAxis(game.config, text)))
  const file = args.text('out')
  if (file) checkWritable(file)
  const setup = await readSetup(game, args)
  checkCombinations(game, setup, combinations)

  const runCount = Math.ceil((combinations.length * seeds - shard.index + 1) / shard.count)
  const starts = startsOf(combinations, seeds, shard)
  const progress = { label: 'Checking', done: 0, total: starts.length }
  const refresh = setInterval(() => showProgress(progress.label, progress.done, progress.total), REFRESH_MS)
  const pool = new SweepPool(jobs, { gameId: game.id, sweep: { setup, bot } })
  try {
    // Rules may refuse a world only as they build it. A start of each combination finds that, and the columns too.
    const names = new Set<string>()
    await pool.play(starts.values(), 0, (row) => {
      for (const name of Object.keys(row)) names.add(name)
      progress.done++
    })
    const columns = [...names]
    const write = file ? startLog(file) : print
    Object.assign(progress, { label: 'Runs', done: 0, total: runCount })
    // Handled between two rows, so that none is cut short.
    process.once('SIGINT', () => {
      warn(`Stopped. Kept ${formatCount(progress.done)} of ${countOf(runCount, 'row')}.`)
      process.exit(EXIT.interrupted)
    })
    await write(csvLine(columns))
    await pool.play(runsOf(combinations, seeds, shard), ticks, (row) => {
      progress.done++
      return write(csvLine(columns.map((name) => row[name])))
    })
  } finally {
    clearInterval(refresh)
    clearProgress()
    await pool.close()
  }
}

/** The first run of each combination that this shard plays. A shard with none still needs one for its header. */
function startsOf(combinations: readonly Settings[], seeds: number, { index, count }: Shard): SweepRun[] {
  const starts = combinations.flatMap((varied, position) => {
    const skipped = (((index - 1 - position * seeds) % count) + count) % count
    return skipped < seeds ? [{ varied, seed: skipped + 1 }] : []
  })
  return starts.length > 0 ? starts : [{ varied: combinations[0], seed: 1 }]
}

function readShard(text: string): Shard {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).slice(1).map(Number)
  if (index >= 1 && index <= count) return { index, count }
  throw new InputError(`--shard must be I/N, with I from 1 to N, such as 2/8, not ${quote(text)}.`)
}
