// The first release, built from git, for benchmarks to take turns with.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { median } from './measure.ts'

export const RELEASE = 'fff3079'

/** The folder of each build, whose `src` and `dist` are both there. */
export function builds() {
  const release = resolve('.cache', RELEASE)
  if (!existsSync(`${release}/dist/node/types`)) {
    console.log(`  Building ${RELEASE}, once`)
    rmSync(release, { recursive: true, force: true })
    mkdirSync(release, { recursive: true })
    execSync(`git archive ${RELEASE} | tar -x -C .cache/${RELEASE}`)
    execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build', { cwd: release })
  }
  return { release, now: resolve('.') }
}

type Figures = Record<string, number>

/** Measures each build in turn, several times, and gives the median of each figure. */
export async function alternate(rounds: number, measure: (folder: string) => Figures | Promise<Figures>) {
  const runs = { release: [], now: [] }
  for (let round = 0; round < rounds; round++) {
    for (const [name, folder] of Object.entries(builds())) runs[name].push(await measure(folder))
  }
  const medians = (all: Figures[]) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((figures) => figures[key]))]))
  return { release: medians(runs.release), now: medians(runs.now) }
}
