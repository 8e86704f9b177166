// The rules against those of the first release. WORKLOADS=ghosts,horde picks some.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { build } from 'vite'
import { KEEP_CONSTANTS } from '../../scripts/bundling.mjs'
import { alternate, builds, RELEASE } from './release.ts'
import { figure, target } from './report.ts'

const ROUNDS = Number(process.env.ROUNDS ?? 3)
/** Nothing may be a tenth slower. */
const NO_SLOWER = 1 / 1.1

/** For each figure, its label and how many times as fast as the release it must be. */
const AIMS = {
  organisms: { turns: ['40 turns of a million organisms', 1.7], building: ['Building them', NO_SLOWER] },
  growth: { turns: ["40 turns of the ecosystem's workload", 1.7] },
  ghosts: {
    withFrame: ['A turn and frame of a million ghosts', 2.5],
    turn: ['The turn alone', NO_SLOWER],
    building: ['Building them', NO_SLOWER],
  },
  horde: { move: ['A move of the horde', NO_SLOWER], building: ['Building it', NO_SLOWER] },
  storm: {
    tick: ['A tick of the storm', NO_SLOWER],
    withFrame: ['With its frame', NO_SLOWER],
    building: ['Building it', NO_SLOWER],
  },
  story: { command: ['A command in 10,000 rooms', NO_SLOWER], saving: ['40,000 lines, a quarter of them save', 2] },
  campaign: { set: ['A set line, with 1,000 levels', 2] },
  ghostUndos: { first: ['The first undo of a million ghosts', 1] },
  organismUndos: { first: ['The first undo of a million organisms', 1] },
}

const ADAPTERS = {
  release: (root) => `
    export { Runner } from '${root}/src/host/runner.ts'
    export { planGame } from '${root}/src/engine/setup.ts'
    export { loadGame as fetchGame } from '${root}/src/games/registry.ts'`,
  now: (root) => `
    export { Runner } from '${root}/src/host/runner.ts'
    export { planGame } from '${root}/src/engine/simulation/setup.ts'
    export { fetchGame } from '${root}/scripts/shipped.ts'`,
}

/** Inside the build's own folder, where its own dependencies are found. */
const bundleIn = (folder: string) => `${folder}/.cache/workloads`

function bundle(name: string, folder: string) {
  const adapter = {
    name: 'adapter',
    enforce: 'pre',
    resolveId: (id) => (id === '#build' ? '\0build' : undefined),
    load: (id) => (id === '\0build' ? ADAPTERS[name](folder) : undefined),
  }
  return build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [adapter],
    ssr: { noExternal: ['fzstd'] },
    build: {
      ssr: 'tests/bench/release-workloads.ts',
      outDir: bundleIn(folder),
      target: 'node20',
      // Each is bundled as its own build does it.
      rolldownOptions: { output: name === 'now' ? KEEP_CONSTANTS : {} },
    },
  })
}

export async function measure() {
  for (const [name, folder] of Object.entries(builds())) await bundle(name, folder)
  for (const workload of process.env.WORKLOADS?.split(',') ?? Object.keys(AIMS)) {
    const hashes = new Set()
    const { release, now } = await alternate(ROUNDS, (folder) => {
      const words = ['--expose-gc', `${bundleIn(folder)}/release-workloads.js`, workload]
      const { figures, hash, status } = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }))
      assert.equal(status, 'playing')
      assert.equal(hashes.add(hash).size, 1, `${workload} did not end as it does in ${RELEASE}`)
      return figures
    })
    for (const [key, [label, atLeast]] of Object.entries(AIMS[workload])) {
      figure(label, now[key], 'ms')
      target(`  its speed against ${RELEASE}'s ${release[key].toPrecision(4)} ms`, release[key] / now[key], '×', {
        atLeast,
      })
    }
    if (now.laterInTurns) target('  the slowest of the next four, in turns', now.laterInTurns, '', { atMost: 4 })
  }
}
