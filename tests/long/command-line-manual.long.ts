import { spawnSync } from 'node:child_process'
import { chmodSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, folderWith } from '../support/cli.ts'
import { codeBlocks } from '../support/docs.ts'

const PAGE = 'docs/command-line.md'

// Few machines have these two, so stand-ins do the little that the page asks of them. As with the real ones, a remote
// job's files stay where it ran, and the count is that of the tasks submitted together.
const SCHEDULERS = {
  parallel: `#!/bin/bash -e
    shift 2; words="$*"; cd "$(dirname "$0")"
    for item in \${words##*:::}; do job="\${words%%:::*}"; sh -c "\${job//\\{\\}/$item}"; done`,
  sbatch: `#!/bin/bash -e
    [[ "$*" =~ --array=([0-9]+)-?([0-9]*).*--cpus-per-task=([0-9]+) ]]
    tasks=($(seq \${BASH_REMATCH[1]} \${BASH_REMATCH[2]:-\${BASH_REMATCH[1]}}))
    export SLURM_ARRAY_TASK_COUNT=\${#tasks[@]} SLURM_CPUS_PER_TASK=\${BASH_REMATCH[3]}
    for task in \${tasks[@]}; do SLURM_ARRAY_TASK_ID=$task sh "\${!#}"; done`,
}

test('the commands in the manual run one after another, and give what it says', () => {
  const bin = folderWith(SCHEDULERS)
  for (const name of Object.keys(SCHEDULERS)) chmodSync(join(bin, name), 0o755)
  symlinkSync(CLI, join(bin, 'myriad'))
  const cwd = folderWith()
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH }
  const blocks = codeBlocks(PAGE, 'sh')
  const oneTaskAgain = blocks.at(-1).replace('--array=1-3', '--array=2')
  expect(oneTaskAgain).not.toBe(blocks.at(-1))
  for (const block of [...blocks, oneTaskAgain]) {
    const { status, stderr } = spawnSync('bash', ['-e', '-o', 'pipefail', '-c', block], { cwd, env, encoding: 'utf8' })
    expect(status, block + stderr).toBe(0)
  }

  const linesOf = (file: string) => readFileSync(join(cwd, file), 'utf8').trimEnd().split('\n').sort()
  expect(linesOf('ghosts.csv')).toHaveLength(1 + 3 * 2 * 5)
  expect([linesOf('all.csv').length, new Set(linesOf('all.csv')).size]).toEqual([13, 13])
  expect(linesOf('all-tasks.csv')).toEqual(linesOf('all.csv'))

  const runs = linesOf('wolves.csv')
    .slice(0, -1)
    .map((line) => line.split(','))
  const table = [...new Set(runs.map(([rate]) => rate))].map((wanted) => {
    const ticks = runs.filter(([rate, , , , wolves]) => rate === wanted && wolves === '0').map((run) => Number(run[2]))
    return `|${wanted}|${ticks.length}|${ticks.length > 0 ? `${Math.min(...ticks)}–${Math.max(...ticks)}` : ''}|\n`
  })
  expect(table).toHaveLength(5)
  expect(readFileSync(PAGE, 'utf8').replaceAll(' ', '')).toContain(table.join(''))
})
