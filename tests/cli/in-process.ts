// The command line without a process of its own, which would cost far more than most commands do.
// Signals, pipes, worker threads and games by path need the real thing, from tests/support/cli.ts.
import { Readable } from 'node:stream'
import { expect, vi } from 'vitest'
import { runCommandLine } from '../../src/cli/dispatch.ts'

export async function myriad(line: string, { cwd = '.', input = '' as string | Uint8Array } = {}) {
  const seen = { stdout: '', stderr: '' }
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    ...Object.keys(seen).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
        seen[name] += text
        done?.()
        return true
      }),
    ),
  ]
  const before = process.cwd()
  try {
    process.chdir(cwd)
    await runCommandLine(line.split(' ').filter(Boolean))
    return { ...seen, status: process.exitCode ?? 0 }
  } finally {
    process.chdir(before)
    process.exitCode = undefined
    for (const spy of spies) spy.mockRestore()
  }
}

export async function outputOf(line: string, surroundings?) {
  const { status, stdout, stderr } = await myriad(line, surroundings)
  expect(status, stderr).toBe(0)
  return stdout
}

export async function observe(line: string, surroundings?) {
  return JSON.parse(await outputOf(`run ${line} --json`, surroundings))
}

export async function refusalOf(line: string, surroundings?) {
  const { status, stderr } = await myriad(line, surroundings)
  expect(status, stderr).toBe(2)
  expect(stderr).not.toMatch(/^\s+at /m)
  return stderr
}
