// `npm run bench [-- NAME... --against COMMIT]` runs every *.bench.ts here, or those whose names start with a NAME.
import { spawnSync } from 'node:child_process'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'

const suites = import.meta.glob<{ measure: () => Promise<void> | void }>('./*.bench.ts')
const nameOf = (path: string) => path.slice('./'.length, -'.bench.ts'.length)
const { values: flags, positionals: wanted } = parseArgs({
  options: { against: { type: 'string' }, alone: { type: 'string' } },
  allowPositionals: true,
})

if (flags.alone) {
  await (await suites[`./${flags.alone}.bench.ts`]()).measure()
} else {
  const names = Object.keys(suites).map(nameOf)
  const chosen = names.filter((name) => wanted.length === 0 || wanted.some((start) => name.startsWith(start)))
  if (chosen.length === 0) throw new Error(`The benchmarks are: ${names.join(', ')}.`)
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`)
  for (const name of chosen) {
    console.log(`\n${name}`)
    // A process each, so that no suite inherits another's heap or compiled code.
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], '--alone', name], {
      stdio: 'inherit',
      env: { ...process.env, BENCH_AGAINST: flags.against ?? '' },
    })
    if (status !== 0) process.exitCode = 1
  }
}
