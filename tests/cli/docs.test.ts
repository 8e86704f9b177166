import { spawnSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, folderWith } from '../support/cli.ts'
import { codeBlocks } from '../support/docs.ts'

const PAGE = 'docs/command-line.md'

// Few machines have these two, so stand-ins do the little that the page asks of them.
const SCHEDULERS = {
  parallel: `#!/bin/bash -e
    words="$*"
    for item in \${words##*:::}; do job="\${words%%:::*}"; sh -c "\${job//\\{\\}/$item}"; done`,
  sbatch: `#!/bin/bash -e
    [[ "$*" =~ --array=1-([0-9]+).*--cpus-per-task=([0-9]+) ]]
    export SLURM_ARRAY_TASK_COUNT=\${BASH_REMATCH[1]} SLURM_CPUS_PER_TASK=\${BASH_REMATCH[2]}
    for task in $(seq $SLURM_ARRAY_TASK_COUNT); do SLURM_ARRAY_TASK_ID=$task sh "\${!#}"; done`,
}

test('the commands in the manual run, one after another', () => {
  const bin = folderWith(SCHEDULERS)
  for (const name of Object.keys(SCHEDULERS)) chmodSync(join(bin, name), 0o755)
  symlinkSync(CLI, join(bin, 'myriad'))
  const cwd = folderWith()
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH }
  for (const block of codeBlocks(PAGE, 'sh')) {
    const { status, stderr } = spawnSync('bash', ['-e', '-o', 'pipefail', '-c', block], { cwd, env, encoding: 'utf8' })
    expect(status, block + stderr).toBe(0)
  }

  const linesOf = (file: string) => readFileSync(join(cwd, file), 'utf8').trimEnd().split('\n').sort()
  expect(linesOf('ghosts.csv')).toHaveLength(1 + 3 * 2 * 5)
  expect(new Set(linesOf('all.csv')).size).toBe(1 + 2 * 6)
  expect(linesOf('all-tasks.csv')).toEqual(linesOf('all.csv'))
})

test.each(readdirSync('src/cli/commands'))('the manual names every option in %s', async (file) => {
  const { command } = await import(`../../src/cli/commands/${file.replace('.ts', '')}.ts`)
  const page = readFileSync(PAGE, 'utf8')
  expect(Object.keys(command.flags).filter((flag) => !page.includes(`--${flag}`))).toEqual([])
})
