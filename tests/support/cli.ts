import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished } from 'vitest'

export const CLI = resolve('dist/node/cli.js')
if (!existsSync(CLI)) throw new Error('These tests need the built command line. Run "npm run build:node" first.')

/** A maze with no ghosts, won by `right` twice. */
export const CORRIDOR = '#####\n#P.X#\n#####\n'

/** Node options that make the pipes pass for a terminal, with the start long enough ago for progress to show. */
export const AS_TERMINAL = [
  '--import',
  `data:text/javascript,
    for (const stream of [process.stdin, process.stdout, process.stderr]) stream.isTTY = true;
    const now = performance.now.bind(performance);
    performance.now = () => now() + 10000;`,
]

/** A folder that holds these files until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'myriad-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  return folder
}

interface Surroundings {
  cwd?: string
  input?: string | Uint8Array
  node?: string[]
  cli?: string
}

const wordsOf = (line: string) => line.split(' ').filter(Boolean)

export function myriad(line: string, { cwd, input, node = [], cli = CLI }: Surroundings = {}) {
  const options = { cwd, input, encoding: 'utf8', maxBuffer: 1e8, timeout: 100_000 } as const
  return spawnSync(process.execPath, [...node, cli, ...wordsOf(line)], options)
}

/** The output of a command that has to succeed. */
export function outputOf(line: string, surroundings?: Surroundings) {
  const { status, stdout, stderr } = myriad(line, surroundings)
  expect(status, stderr).toBe(0)
  return stdout
}

export function observe(line: string, surroundings?: Surroundings) {
  return JSON.parse(outputOf(`run ${line} --json`, surroundings))
}

/** The message of a command that has to be refused as bad input. */
export function refusalOf(line: string, surroundings?: Surroundings) {
  const { status, stderr } = myriad(line, surroundings)
  expect(status, stderr).toBe(2)
  expect(stderr).not.toMatch(/^\s+at /m)
  return stderr
}

/** A command that is still running, to talk to. It is stopped when the test ends. */
export function launch(line: string, { cwd, node = [], cli = CLI }: Surroundings = {}) {
  const child = spawn(process.execPath, [...node, cli, ...wordsOf(line)], { cwd })
  onTestFinished(() => void child.kill('SIGKILL'))
  const seen = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      seen[name] += text
    })
  }
  return {
    child,
    seen,
    status: once(child, 'close').then(([status]) => status),
    shows: (pattern: RegExp | string) => expect.poll(() => seen.stdout, { timeout: 60_000 }).toMatch(pattern),
  }
}
