import { execFileSync } from 'node:child_process'
import { median } from './measure.ts'
import { figure, target } from './report.ts'

// Long enough that starting Node, which no second job can share, is a small part of it.
const SEEDS = 20
const TICKS = 1500
const ROUNDS = 3
const SWEEP = `sweep maze --level generated --set width=300 --set height=300 --set endless=true --bot none
  --vary extraGhosts=20000,25000,30000 --seeds ${SEEDS} --ticks ${TICKS}`.split(/\s+/)

/** By the wall clock, from the start of the process to its end, since that is what more jobs are meant to cut. */
function timeSweep(jobs: number) {
  const start = performance.now()
  const csv = execFileSync(process.execPath, ['dist/node/cli.js', ...SWEEP, '--jobs', `${jobs}`], { encoding: 'utf8' })
  const seconds = (performance.now() - start) / 1000
  const rows = csv.trimEnd().split('\n').slice(1).sort()
  if (rows.length !== 3 * SEEDS || !rows.every((row) => row.includes(`,${TICKS},playing,`))) {
    throw new Error('A run is missing, or stopped playing.')
  }
  return { seconds, rows: rows.join('\n') }
}

export function measure() {
  const rounds = Array.from({ length: ROUNDS }, () => [timeSweep(1), timeSweep(2)])
  if (new Set(rounds.flat().map(({ rows }) => rows)).size !== 1) throw new Error('The rows depend on --jobs.')
  const [oneJob, twoJobs] = [0, 1].map((index) => median(rounds.map((round) => round[index].seconds)))
  figure(`${3 * SEEDS} runs of a crowded maze, --jobs 1`, oneJob, 's')
  figure('The same, --jobs 2', twoJobs, 's')
  target('Speed-up', oneJob / twoJobs, '×', { atLeast: 1.6 })
}
