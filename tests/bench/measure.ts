import { spawnSync } from 'node:child_process'

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** The CPU time of this process, garbage collection included, which other programs disturb less than the clock. */
export function cpuMs(work: () => void) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

/** Each contender's median CPU time. They take turns, so that a change in the machine's load hits them alike. */
export function compare<Name extends string>(contenders: Record<Name, () => void>, { rounds = 15, warmUp = 3 } = {}) {
  const entries = Object.entries<() => void>(contenders)
  globalThis.gc?.()
  const timings = Array.from({ length: warmUp + rounds }, () => entries.map(([, work]) => cpuMs(work))).slice(warmUp)
  const medians = entries.map(([name], index) => [name, median(timings.map((round) => round[index]))])
  return Object.fromEntries(medians) as Record<Name, number>
}

// Linux starts a child's maxRSS at its parent's size, so there the child's own high-water mark is read instead.
const PEAK_KIB =
  process.platform === 'linux'
    ? "readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1].trim().split(' ')[0]"
    : 'process.resourceUsage().maxRSS'
const REPORT_PEAK = `data:text/javascript,import { readFileSync } from 'node:fs'; process.on('exit', () => console.error(${PEAK_KIB}))`

/** Runs `myriad run` with these arguments, and gives its peak resident megabytes and its final observation. */
export const headlessRun = (...options: string[]) => headlessRunIn('.', ...options)

/** The same, with the build that is in `folder`. */
export function headlessRunIn(folder: string, ...options: string[]) {
  const command = ['--import', REPORT_PEAK, `${folder}/dist/node/cli.js`, 'run', ...options, '--json']
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' })
  if (status !== 0) throw new Error(`myriad run ${options.join(' ')} failed: ${stderr}`)
  return { peakMegabytes: (Number(stderr.trimEnd().split('\n').at(-1)) * 1024) / 1e6, observation: JSON.parse(stdout) }
}
