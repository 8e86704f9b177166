// The site of `myriad serve GAME`: the arcade round one game module. It serves the engine's own files and the game's
// bundle, and nothing of the folder that the game lies in.
import { readdirSync, readFileSync, unwatchFile, watchFile } from 'node:fs'
import type { RequestListener, ServerResponse } from 'node:http'
import { basename, dirname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { InputError } from '../engine/errors.ts'
import { type Bundle, bundleGame } from './bundle.ts'
import { warn } from './output.ts'

const POLL_MS = 200
/** Any other name may be that of a stranger's site, which has pointed it here to read the game. */
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/
const SCRIPT = 'text/javascript'
const LIBRARIES = [
  'bitecs',
  'phaser',
  'preact',
  'preact/hooks',
  'preact/jsx-runtime',
  '@preact/signals',
  '@preact/signals-core',
]
const LIBRARY_IMPORT = new RegExp(`(?<=\\bfrom ?")(${LIBRARIES.join('|')})(?=")`, 'g')

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Myriad Arcade</title>
<link rel="icon" href="data:,">
<body>
<script type="module">
  import { startArcade } from '${addressOf('myriad-arcade/page')}'
  new EventSource('/changes').onmessage = () => location.reload()
  try {
    const module = await import('/game.js')
    const worker = () => new Worker('/worker.js', { type: 'module' })
    await startArcade(document.body, [module.default ?? module.game], { worker, tools: innerWidth < 1000 ? [] : ['Tuning', 'Chart'] })
  } catch (error) {
    document.body.append(Object.assign(document.createElement('p'), { role: 'alert', textContent: error.message }))
  }
</script>
`

const WORKER = `import { serveGames } from '${addressOf('myriad-arcade/worker')}'
import * as module from '/game.js'
serveGames([module.default ?? module.game])
`

/** Refuses a game that does not build now. One that stops building later is reported in the page. */
export async function gameSite(file: string): Promise<RequestListener> {
  const libraries = libraryFiles()
  const pages = new Set<ServerResponse>()
  let bundle: Bundle
  let building: Promise<void> | undefined

  const watch = (files: string[]): void => {
    for (const path of files) {
      unwatchFile(path, rebuild)
      // Polling survives an editor that saves by replacing the file.
      watchFile(path, { interval: POLL_MS, persistent: false }, rebuild)
    }
  }
  async function build(): Promise<void> {
    bundle = await bundleGame(file, 'page', addressOf)
    watch(bundle.files)
  }
  function showError(error: InputError): void {
    warn(error.message)
    bundle = { ...bundle, code: `throw new Error(${JSON.stringify(error.message)})` }
    // It may be in a file that no good build has had.
    watch([resolve(error.place?.file ?? file)])
  }
  function rebuild(): void {
    building = Promise.resolve(building).then(build).catch(showError)
    for (const page of pages) page.write('data: changed\n\n')
  }
  await build()

  async function contentOf(path: string): Promise<[type: string, text: string] | undefined> {
    if (path === '/') return ['text/html', PAGE]
    if (path === '/worker.js') return [SCRIPT, WORKER]
    await building
    if (path === '/game.js') return [SCRIPT, `${bundle.code}\n//# sourceMappingURL=game.js.map`]
    if (path === '/game.js.map') return ['application/json', bundle.map]
    const library = libraries.get(path)
    // A worker has no import map, so the engine's and the libraries' imports are rewritten.
    return library === undefined
      ? undefined
      : [SCRIPT, readFileSync(library, 'utf8').replace(LIBRARY_IMPORT, addressOf)]
  }

  return async (request, response) => {
    const [path] = (request.url ?? '').split('?')
    response.setHeader('Cache-Control', 'no-store').setHeader('Cross-Origin-Resource-Policy', 'same-origin')
    if (!LOOPBACK.test(request.headers.host ?? '')) return response.writeHead(403).end('Forbidden')
    if (path === '/changes') {
      pages.add(response.on('close', () => pages.delete(response)))
      return response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders()
    }
    const [type, text] = (await contentOf(path).catch((error) => warn(error.message))) ?? []
    response
      .writeHead(type ? 200 : 404, { 'Content-Type': `${type ?? 'text/plain'}; charset=utf-8` })
      .end(text ?? 'Not found')
  }
}

/** Under `node_modules`, so that the page takes an error's line from the game and not from the engine. */
function addressOf(specifier: string): string {
  if (!specifier.startsWith('myriad-arcade')) return `/node_modules/${specifier}.js`
  return `/node_modules/myriad-arcade/${basename(import.meta.resolve(specifier))}`
}

/** The file behind each address of the engine and its libraries. */
function libraryFiles(): Map<string, string> {
  const engine = dirname(fileURLToPath(import.meta.url))
  const files = new Map(
    readdirSync(engine)
      .filter((name) => name.endsWith('.js'))
      .map((name) => [`/node_modules/myriad-arcade/${name}`, resolve(engine, name)]),
  )
  for (const name of LIBRARIES) {
    try {
      files.set(addressOf(name), fileURLToPath(import.meta.resolve(name)))
    } catch {
      throw new InputError(
        `Showing a game needs the package ${name}. Install it beside myriad-arcade: npm install ${name}`,
      )
    }
  }
  return files
}
