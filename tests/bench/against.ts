// `npm run bench -- --against COMMIT` builds that commit, and suites take turns with it.
import { execFileSync, execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { median } from './measure.ts'
import { target } from './report.ts'

/** The commit as the flag named it. main.ts hands it to each suite's process. */
export const AGAINST = process.env.BENCH_AGAINST || undefined
export const ROUNDS = Number(process.env.ROUNDS ?? 3)

type Figures = Record<string, number>

/** The folder of a commit, with its dependencies installed and its `dist` built. */
function buildOf(commit: string) {
  const words = ['rev-parse', '--verify', '--short=12', '--end-of-options', `${commit}^{commit}`]
  const id = execFileSync('git', words, { encoding: 'utf8' }).trim()
  const folder = resolve('.cache/commits', id)
  if (!existsSync(`${folder}/dist/node/types`)) {
    console.log(`  Building ${commit}, once`)
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder, { recursive: true })
    execSync(`git archive ${id} | tar -x -C .cache/commits/${id}`)
    execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build', { cwd: folder })
  }
  return folder
}

/** Measures today's build and the other commit's in turn, and gives each figure's median. Without the flag, no `other`. */
export async function measureBuilds(measure: (folder: string) => Figures | Promise<Figures>, rounds = ROUNDS) {
  const folders = [resolve('.'), ...(AGAINST ? [buildOf(AGAINST)] : [])]
  const runs = folders.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, folder] of folders.entries()) runs[index].push(await measure(folder))
  }
  const [now, other] = runs.map((all: Figures[]) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((figures) => figures[key]))])),
  )
  return { now, other: other as Figures | undefined }
}

/** With the flag, holds a time to at most a tenth more than the other commit's. */
export function noSlower(now: number, other: number | undefined, unit = 'ms') {
  if (other !== undefined)
    target(`  that time, against ${AGAINST}'s ${other.toPrecision(3)} ${unit}`, now / other, '×', { atMost: 1.1 })
}
