// Node's loader hooks for a game that is named by its path. They run on a thread of their own.
import { existsSync, readFileSync } from 'node:fs'
import type { LoadHook, ResolveHook } from 'node:module'

/** What a game must share with the engine that plays it, even from a folder that has other copies, or none. */
const SHARED = /^(bitecs|myriad-arcade)(\/|$)/
const TYPESCRIPT = /^file:.*\.m?ts$/
const OWN_JAVASCRIPT = /^file:(?!.*\/node_modules\/).*\.m?js$/
const ENGINE = import.meta.url.replace(/[^/]*$/, '')

export const resolve: ResolveHook = (specifier, context, next) => {
  if (SHARED.test(specifier)) return next(specifier, { ...context, parentURL: import.meta.url })
  if (!specifier.startsWith('.') || !TYPESCRIPT.test(context.parentURL ?? '')) return next(specifier, context)
  // The ways in which TypeScript lets one file name another.
  const meant = [specifier.replace(/js$/, 'ts'), `${specifier}.ts`, `${specifier}/index.ts`, `${specifier}.js`]
  const isFile = (path: string): boolean => /\.m?[jt]s$/.test(path) && existsSync(new URL(path, context.parentURL))
  return next([specifier, ...meant].find(isFile) ?? specifier, context)
}

export const load: LoadHook = async (url, context, next) => {
  if (TYPESCRIPT.test(url)) return { format: 'module', source: await compile(url, ['typescript']), shortCircuit: true }
  // Node's own syntax errors name neither the file nor the line.
  if (OWN_JAVASCRIPT.test(url) && !url.startsWith(ENGINE)) await compile(url, [])
  return next(url, context)
}

/** It leaves every line where it was, so errors need no source map. */
async function compile(url: string, transforms: 'typescript'[]): Promise<string> {
  const { transform } = await import('sucrase')
  const source = readFileSync(new URL(url), 'utf8')
  try {
    return transform(source, { transforms, disableESTransforms: true }).code
  } catch (error) {
    const [, reason, place] = /^(.*) \((\d+:\d+)\)$/.exec((error as Error).message) ?? []
    throw place ? Object.assign(new SyntaxError(reason), { stack: `${reason}\n    at ${url}:${place}` }) : error
  }
}
