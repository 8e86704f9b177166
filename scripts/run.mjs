// Runs a TypeScript file in Node: `node scripts/run.mjs FILE [ARGUMENTS]`.
// It is bundled first, as the product is, so levels are found and benchmarks measure the code that ships.
import { spawnSync } from 'node:child_process'
import { join, parse } from 'node:path'
import { build } from 'vite'
import { KEEP_CONSTANTS, OWN_PACKAGE } from './bundling.mjs'

const [file, ...rest] = process.argv.slice(2)
const outDir = join('.cache', 'run', file.replace(/\W+/g, '-'))
await build({
  resolve: OWN_PACKAGE,
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  build: { ssr: file, outDir, target: 'node20', rolldownOptions: { output: KEEP_CONSTANTS } },
})
const { status } = spawnSync(process.execPath, ['--expose-gc', join(outDir, `${parse(file).name}.js`), ...rest], {
  stdio: 'inherit',
})
process.exitCode = status ?? 1
