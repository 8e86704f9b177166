import { realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, relative, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import type { Rolldown } from 'vite'
import { InputError } from '../engine/errors.ts'

/** What a game must share with the engine that plays it, even from a folder that has other copies, or none. */
const SHARED = /^((bitecs|phaser|preact(\/hooks|\/jsx-runtime)?|@preact\/signals)$|myriad-arcade(\/|$))/
const OWN_PATH = /import\.meta(?=\.(url|dirname|filename)\b)/g

/** A game's module and all that it imports, as one ES module. It is plain data, so that a worker can be handed it. */
export interface Bundle {
  code: string
  /** The source map, as JSON. It names files as `shortPath` does. */
  map: string
  /** The files that it was made from. */
  files: string[]
}

/** Builds a game with Vite, for Node or for a page. `addressOf` says where the bundle will find a shared package. */
export async function bundleGame(
  file: string,
  target: 'node' | 'page',
  addressOf: (specifier: string) => string,
): Promise<Bundle> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError('There is no such file.', { file })
  const { build } = await import('vite')
  const entry = realpathSync(file)
  const files = new Set<string>()
  const plugin: Rolldown.Plugin & { enforce: 'pre' } = {
    name: 'myriad-game',
    enforce: 'pre',
    resolveId(id): Rolldown.ResolveIdResult {
      if (SHARED.test(id)) return { id: addressOf(id), external: 'absolute' }
      return id.startsWith('bitecs/') ? fileURLToPath(import.meta.resolve(id)) : undefined
    },
    transform(code, id): Rolldown.TransformResult {
      const [path] = id.split('?')
      if (isAbsolute(path)) files.add(path)
      // Vite's own error for bad JSON names no file.
      if (id.endsWith('.json')) JSON.parse(code.replace(/^\ufeff/, '').replace(/\s/g, ' '))
      // A game may read a file that lies beside it, and the bundle lies elsewhere.
      if (target !== 'node' || !/\.m?[jt]s$/.test(id) || code.search(OWN_PATH) < 0) return undefined
      const meta = JSON.stringify({ url: pathToFileURL(path), dirname: dirname(path), filename: path })
      return {
        code: `const importMeta__ = ${meta}; ${code.replace(/^#!.*/, '').replace(OWN_PATH, 'importMeta__')}`,
        map: null,
      }
    },
  }
  try {
    const built = await build({
      configFile: false,
      envDir: false,
      publicDir: false,
      logLevel: 'silent',
      plugins: [plugin],
      ssr: { noExternal: true },
      build: {
        ...(target === 'node' ? { ssr: entry } : { lib: { entry, formats: ['es'] } }),
        write: false,
        minify: false,
        sourcemap: 'hidden',
        rolldownOptions: {
          output: {
            codeSplitting: false,
            // A top-level `const` is faster in a hot loop than the `var` that Vite would make of it.
            topLevelVar: false,
            sourcemapPathTransform: (source, mapFile) => shortPath(resolve(mapFile, '..', source)),
          },
        },
      },
    })
    const [{ code, map }] = ([built].flat()[0] as Rolldown.RolldownOutput).output
    return { code, map: JSON.stringify(map), files: [...files] }
  } catch (error) {
    const [{ message, loc, id = loc?.file }] = (error as { errors?: Rolldown.RolldownError[] }).errors ?? [
      error as Rolldown.RolldownError,
    ]
    const reason = stripVTControlCharacters(message)
      .split('\n')[0]
      .replace(/^\[\S+\]:? /, '')
    throw new InputError(reason, { file: id ? shortPath(id) : file, line: loc?.line, column: loc && loc.column + 1 })
  }
}

/** From the current folder, if the file is inside it. */
function shortPath(path: string): string {
  const near = relative('.', path)
  return near.startsWith('..') ? path : near
}
