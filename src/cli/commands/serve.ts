import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type RequestListener, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'
import sirv from 'sirv'
import { InputError } from '../../engine/errors.ts'
import { quote } from '../../engine/text/wording.ts'
import type { Arguments, Command } from '../command.ts'
import { explain } from '../files.ts'
import { printLine } from '../output.ts'

// Stored games belong to an origin, so the port must not wander from one start to the next.
const DEFAULT_PORT = 4173
// Another origin, because the arcade's service worker would answer in this page's place.
const DEFAULT_GAME_PORT = 4174
const DEFAULT_HOST = '127.0.0.1'
const EVERY_ADDRESS = ['0.0.0.0', '::']

export const command: Command = {
  summary: 'Serve the arcade, or one game file, to a browser. Also what "myriad" alone does.',
  operands: ['[GAME.ts]'],
  flags: {
    port: {
      value: 'N',
      help: `The port, or 0 for any free one. Default: ${DEFAULT_PORT}, or ${DEFAULT_GAME_PORT} for a game file.`,
    },
    host: { value: 'H', help: `The address to listen on; 0.0.0.0 lets other devices in. Default: ${DEFAULT_HOST}.` },
  },
  examples: ['serve', 'serve --port 8080', 'serve model.ts'],
  run,
}

async function run(args: Arguments): Promise<void> {
  const [file] = args.operands
  const port = args.integer('port', [0, 65_535]) ?? (file ? DEFAULT_GAME_PORT : DEFAULT_PORT)
  const host = args.text('host') ?? DEFAULT_HOST
  if (file && host !== DEFAULT_HOST)
    throw new InputError('A game file is served to this machine only, so leave out --host.')
  const site = file ? await (await import('../game-site.ts')).gameSite(file) : arcadeSite()
  const server = createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') site(request, response)
    else refuse(response, 405, 'Method not allowed')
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

function arcadeSite(): RequestListener {
  const root = fileURLToPath(new URL('../web/', import.meta.url))
  if (!existsSync(`${root}index.html`)) throw new InputError('The arcade is not built yet. Run "npm run build".')
  // `dev` looks each file up when it is asked for, so that a rebuild under a running server does no harm.
  const serveFile = sirv(root, { dev: true, etag: true, gzip: true })
  return (request, response) => {
    // The arcade needs no partial files, and sirv throws on a range that runs backwards.
    request.headers.range = undefined
    serveFile(request, response, () => refuse(response, 404, 'Not found'))
  }
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', Allow: 'GET, HEAD' }).end(reason)
}

/** Where a server can be opened. One that listens on every address is at none of those that stand for them all. */
export function describeAddresses(
  host: string,
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): string {
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`
  if (!EVERY_ADDRESS.includes(address)) return `Myriad Arcade is at ${urlOf(host)}`
  const outside = Object.entries(interfaces()).flatMap(([name, addresses = []]) =>
    addresses
      // A link-local IPv6 address needs a zone, which browsers do not take.
      .filter(({ internal, family, scopeid }) => !internal && (family === 'IPv4' || (address === '::' && !scopeid)))
      .map((each) => `On a phone or another device, open ${urlOf(each.address)} (${name})`),
  )
  if (outside.length === 0) outside.push('This machine is on no network, so no other device can reach it.')
  return [`Myriad Arcade is at ${urlOf('127.0.0.1')}`, ...outside].join('\n')
}
