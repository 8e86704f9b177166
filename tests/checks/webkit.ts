// WebKitGTK, through its WebDriver server, with as much of Puppeteer's interface as other-browsers.ts uses.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as pause } from 'node:timers/promises'

const KEYS = { Enter: '\ue007', Escape: '\ue00c', ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014' }
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'

/** The server cannot be asked for any free port. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export async function launchWebKit(driverPath: string) {
  const port = await freePort()
  const driver = spawn(driverPath, [`--port=${port}`], { stdio: 'ignore' })
  process.on('exit', () => driver.kill())
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}: ${value.message}`)
    return value
  }
  while (!(await call('/status').catch(() => undefined))) {
    if (driver.exitCode !== null) throw new Error(`${driverPath} ended with status ${driver.exitCode}.`)
    await pause(100)
  }

  /** Each is a browser of its own, as the server holds one session at a time. */
  async function newPage() {
    const { sessionId } = await call('/session', { capabilities: { alwaysMatch: { timeouts: { script: 300_000 } } } })
    const session = (path: string, body?: object, method?: string) => call(`/session/${sessionId}${path}`, body, method)
    return {
      goto: (url: string) => session('/url', { url }),
      reload: () => session('/refresh', {}),
      evaluate: (work, ...args) => session('/execute/sync', { script: `return (${work})(...arguments)`, args }),
      keyboard: {
        press(key: string) {
          const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))
          return session('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
        },
      },
      async $(selector: string) {
        const element = await session('/element', { using: 'css selector', value: selector })
        return { uploadFile: (path: string) => session(`/element/${element[ELEMENT]}/value`, { text: path }) }
      },
      close: () => session('', undefined, 'DELETE'),
    }
  }
  return { newPage, close: () => driver.kill() }
}
