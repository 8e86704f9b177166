import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import sirv from 'sirv'
import { InputError } from '../../engine/errors.ts'
import { quote } from '../../engine/text/wording.ts'
import { describeAddresses } from '../addresses.ts'
import type { Arguments, Command } from '../command.ts'
import { explain } from '../files.ts'
import { printLine } from '../output.ts'

// Stored games belong to an origin, so the port must not wander from one start to the next.
const DEFAULT_PORT = 4173
const DEFAULT_HOST = '127.0.0.1'

export const command: Command = {
  summary: 'Serve the arcade to a browser. Also what "myriad" alone does.',
  operands: [],
  flags: {
    port: { value: 'N', help: `The port, or 0 for any free one. Default: ${DEFAULT_PORT}.` },
    host: { value: 'H', help: `The address to listen on; 0.0.0.0 lets other devices in. Default: ${DEFAULT_HOST}.` },
  },
  examples: ['serve', 'serve --port 8080'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const port = args.integer('port', [0, 65_535]) ?? DEFAULT_PORT
  const host = args.text('host') ?? DEFAULT_HOST
  const root = fileURLToPath(new URL('../web/', import.meta.url))
  if (!existsSync(`${root}index.html`)) throw new InputError('The arcade is not built yet. Run "npm run build".')

  // `dev` looks each file up when it is asked for, so that a rebuild under a running server does no harm.
  const serveFile = sirv(root, { dev: true, etag: true, gzip: true })
  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405, 'Method not allowed')
    // The arcade needs no partial files, and sirv throws on a range that runs backwards.
    request.headers.range = undefined
    serveFile(request, response, () => refuse(response, 404, 'Not found'))
  })
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') {
      throw explain(error, `Cannot listen on ${quote(host)}, port ${port}`)
    }
    throw new InputError(`Port ${port} is already in use. Choose another with --port N, or any free one with --port 0.`)
  }
  await printLine(`${describeAddresses(host, server.address() as AddressInfo)}\nPress Ctrl-C to stop.`).catch(
    (error) => {
      server.close()
      throw error
    },
  )
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', Allow: 'GET, HEAD' }).end(reason)
}
