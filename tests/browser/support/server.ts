import { spawn } from 'node:child_process'

/** Starts `myriad serve` on a free port. */
export function serveArcade(build = '.'): Promise<{ url: string; stop(): void }> {
  const server = spawn(process.execPath, [`${build}/dist/node/cli.js`, 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const stop = () => void server.kill()
  process.on('exit', stop)
  server.on('exit', () => process.off('exit', stop))
  return new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('The arcade could not be served. Has `npm run build` been run?')))
    server.stdout.on('data', (data) => {
      const url = /http:\S+/.exec(String(data))?.[0]
      if (url) resolve({ url, stop })
    })
  })
}
