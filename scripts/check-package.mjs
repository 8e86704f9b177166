// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it as a newcomer would.
// tests/package/*.spec.ts then play the examples and a created project, and hold that project's build to its size.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'

const TEST = `
import { collision, createGame, query, type WorldOf } from 'myriad-arcade'
import { expect, test } from 'vitest'

test('a ghost on the player loses the game', () => {
  const world: WorldOf<'maze'> = createGame('maze', { text: 'PN.X' }).world
  world.components.position.x[query(world, [world.components.ghost])[0]] = 0
  collision(world)
  expect(world.status).toBe('lost')
  // @ts-expect-error: this is an error only if the types arrived.
  expect(world.components.velocity).toBeUndefined()
})
`
const TSCONFIG = { compilerOptions: { strict: true, module: 'nodenext', noEmit: true, skipLibCheck: true } }
const SERVE_TIMEOUT_MS = 60_000

const run = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
// `--no` keeps npx from fetching some other package of the same name.
const npx = (cwd, ...words) => run(cwd, 'npx', '--no', '--', ...words)

/** A repository of the working tree as it is now, so that uncommitted changes are checked too. */
function copyRepository(folder) {
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file))
  run(folder, 'git', 'init', '--quiet')
  run(folder, 'git', 'add', '--all')
  const settings = ['user.name=check', 'user.email=check@example.invalid', 'commit.gpgsign=false']
  run(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '--message', 'Check')
  return `git+${pathToFileURL(folder)}`
}

async function checkServing(cwd) {
  // A process group of its own, because npx does not pass a signal on to the server.
  const server = spawn('npx', ['--no', '--', 'myriad', '--port', '0'], {
    cwd,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const lines = createInterface({ input: server.stdout, signal: AbortSignal.timeout(SERVE_TIMEOUT_MS) })
    const { value: greeting = '' } = await lines[Symbol.asyncIterator]().next()
    const [url] = /http:\S+/.exec(greeting) ?? assert.fail('The server printed no URL.')
    const page = await (await fetch(url)).text()
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page) ?? assert.fail('The page has no script.')
    assert.match((await fetch(new URL(script, url))).headers.get('content-type'), /javascript/)
    assert.equal((await fetch(new URL('package.json', url))).status, 404)
  } finally {
    if (server.exitCode === null) process.kill(-server.pid)
  }
}

async function checkInstall(folder, source) {
  console.log(`Installing ${source}`)
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
  const tools = ['vitest', 'vite', 'typescript'].map((name) => `${name}@${dependencies[name] ?? devDependencies[name]}`)
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG))
  writeFileSync(join(folder, 'collision.test.ts'), TEST)
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source, ...tools)
  assert.ok(!existsSync(join(folder, 'node_modules/phaser')), 'Phaser was installed with the library.')

  await checkServing(folder)
  const { game, tick } = JSON.parse(npx(folder, 'myriad', 'run', 'maze', '--level', '1', '--ticks', '1', '--json'))
  assert.deepEqual({ game, tick }, { game: 'maze', tick: 1 })
  assert.match(npx(folder, 'myriad', 'sweep', 'maze', '--ticks', '1'), /^seed,tick,status.*\n1,1,/)
  npx(folder, 'tsc')
  npx(folder, 'vitest', 'run')
}

const scratch = mkdtempSync(join(tmpdir(), 'myriad-package-'))
try {
  // The build's own output comes before the file's name.
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1)
  await checkInstall(join(scratch, 'from-pack'), join(scratch, tarball))
  await checkInstall(join(scratch, 'from-git'), copyRepository(join(scratch, 'repository')))
  execFileSync('npx', ['--no', '--', 'playwright', 'test', '-c', 'playwright.package.config.ts'], {
    stdio: 'inherit',
    env: { ...process.env, MYRIAD_SCRATCH: scratch },
  })
  console.log('The package serves, runs and imports, from both, and other projects build on it.')
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
