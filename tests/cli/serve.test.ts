import { once } from 'node:events'
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { describeAddresses } from '../../src/cli/commands/serve.ts'
import { folderWith, launch, refusalOf } from '../support/cli.ts'

/** The command line beside a page of its own, or beside none. */
function install(page?: string) {
  const folder = folderWith({ 'package.json': '{ "type": "module" }', 'web-private.txt': 'private' })
  cpSync('dist/node', join(folder, 'node'), { recursive: true })
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
  mkdirSync(join(folder, 'web'))
  if (page) writeFileSync(join(folder, 'web/index.html'), page)
  return join(folder, 'node/cli.js')
}

test('serves the build and nothing else, and a second server says that the port is busy', async () => {
  const cli = install('<h1>Arcade</h1>')
  const { seen, shows } = launch('--port 0', { cli })
  await shows(/http:\/\/127\.0\.0\.1:\d+\//)
  const port = Number(/:(\d+)\//.exec(seen.stdout)?.[1])
  const statusOf = async (path: string, headers = {}) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response')
    return response.resume().statusCode
  }

  for (const path of ['/gone', '/../package.json', '/%2e%2e/package.json', '/../web-private.txt', '/%00', '/%']) {
    expect(await statusOf(path), path).toBe(404)
  }
  expect(await statusOf('/', { Range: 'bytes=5-2' })).toBe(200)
  expect((await fetch(`http://127.0.0.1:${port}/`, { method: 'POST' })).status).toBe(405)
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('<h1>Arcade</h1>')
  expect(refusalOf(`serve --port ${port}`, { cli })).toContain(`Port ${port} is already in use`)
})

test('alone, the command serves, and says so if there is no build', () => {
  expect(refusalOf('', { cli: install() })).toContain('npm run build')
})

test('on every address, it names those that a phone can open', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }]
  const wifi = [
    { address: '192.168.1.7', family: 'IPv4', internal: false },
    { address: 'fe80::7', family: 'IPv6', internal: false, scopeid: 2 },
    { address: 'fd00::7', family: 'IPv6', internal: false, scopeid: 0 },
  ]
  const words = (address, interfaces) => describeAddresses(address, { address, port: 81 }, () => interfaces)
  const urls = (address) => words(address, { lo, wifi }).match(/http\S+/g)
  expect(urls('0.0.0.0')).toEqual(['http://127.0.0.1:81/', 'http://192.168.1.7:81/'])
  expect(urls('::')).toEqual([...urls('0.0.0.0'), 'http://[fd00::7]:81/'])
  expect(urls('192.168.1.7')).toEqual(['http://192.168.1.7:81/'])
  expect(words('0.0.0.0', { lo })).toContain('on no network')
})

test('serves a game file and nothing beside it, and tells the page when an import changes', async () => {
  const cwd = folderWith({
    'game.ts': "export { default } from './part.ts'",
    'part.ts': 'export default "first"',
    'secret.txt': 'private',
  })
  const { seen, shows } = launch('serve game.ts --port 0', { cwd })
  await shows(/http:\/\/127\.0\.0\.1:\d+\//)
  const port = Number(/:(\d+)\//.exec(seen.stdout)?.[1])
  const ask = async (path: string, headers = {}) =>
    (await once(get({ host: '127.0.0.1', port, path, headers }), 'response'))[0]
  const code = async () => (await fetch(`http://127.0.0.1:${port}/game.js`)).text()

  for (const path of [
    '/secret.txt',
    '/game.ts',
    `/@fs${cwd}/secret.txt`,
    '/node_modules/myriad-arcade/../../package.json',
    '/%',
  ]) {
    expect((await ask(path)).resume().statusCode, path).toBe(404)
  }
  expect((await ask('/game.js', { Host: 'elsewhere.invalid' })).resume().statusCode).toBe(403)
  expect(await code()).toContain('"first"')
  const changes = await ask('/changes')
  for (const [text, expected] of [
    ['const = 2', 'part.ts:1:7: Unexpected token'],
    ['export default "second"', '"second"'],
  ]) {
    const changed = once(changes, 'data')
    writeFileSync(join(cwd, 'part.ts'), text)
    await changed
    await expect.poll(code, { timeout: 60_000 }).toContain(expected)
  }
  changes.destroy()
})
