// Node's loader hooks for a game that is named by its path. They run on a thread of their own.
import { existsSync, readFileSync } from 'node:fs'
import type { LoadHook, ResolveHook } from 'node:module'
import { fileURLToPath } from 'node:url'

/** What a game must share with the engine that plays it, even from a folder that has other copies, or none. */
const SHARED = /^(bitecs|myriad-arcade)(\/|$)/
const TYPESCRIPT = /^file:.*\.m?ts$/

export const resolve: ResolveHook = (specifier, context, next) => {
  if (SHARED.test(specifier)) return next(specifier, { ...context, parentURL: import.meta.url })
  if (!specifier.startsWith('.') || !TYPESCRIPT.test(context.parentURL ?? '')) return next(specifier, context)
  // The ways in which TypeScript lets one file name another.
  const meant = [specifier.replace(/js$/, 'ts'), `${specifier}.ts`, `${specifier}/index.ts`, `${specifier}.js`]
  const isFile = (path: string): boolean => /\.m?[jt]s$/.test(path) && existsSync(new URL(path, context.parentURL))
  return next([specifier, ...meant].find(isFile) ?? specifier, context)
}

export const load: LoadHook = async (url, context, next) => {
  if (!TYPESCRIPT.test(url)) return next(url, context)
  const filePath = fileURLToPath(url)
  // It takes the types out and leaves every line where it was, so errors need no source map.
  const { transform } = await import('sucrase')
  const { code } = transform(readFileSync(filePath, 'utf8'), {
    transforms: ['typescript'],
    disableESTransforms: true,
    filePath,
  })
  return { format: 'module', source: code, shortCircuit: true }
}
