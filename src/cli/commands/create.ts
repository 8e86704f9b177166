import { execSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import manifest from '../../../package.json'
import { InputError } from '../../engine/errors.ts'
import type { Arguments, Command } from '../command.ts'
import { printLine } from '../output.ts'

export const command: Command = {
  summary: 'Write a working project for a game of your own.',
  operands: ['DIR'],
  flags: {},
  examples: ['create my-game'],
  run,
}

const TEMPLATE = import.meta.glob<string>('./**/*', {
  base: '/template',
  query: '?raw',
  import: 'default',
  eager: true,
})
const PACKED = `${manifest.name}-${manifest.version}.tgz`

async function run({ operands: [folder] }: Arguments): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'myriad-create-'))
  try {
    requireEmpty(folder)
    // First, so that a failure leaves no half-written project.
    packSelf(scratch)
    const files = { ...TEMPLATE, 'package.json': manifestFor(folder), '.gitignore': 'node_modules\ndist\n' }
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true })
      writeFileSync(join(folder, file), text)
    }
    cpSync(join(scratch, PACKED), join(folder, 'vendor', PACKED))
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(`The project could not be written: ${(error as Error).message}`, { file: folder })
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
  const word = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)
  await printLine(`Wrote a project in ${folder}. To play it:\n\n  cd ${word}\n  npm install\n  npm run dev`)
}

function requireEmpty(folder: string): void {
  const found = statSync(folder, { throwIfNoEntry: false })
  if (found && !found.isDirectory())
    throw new InputError('This is a file. Name a new or empty folder.', { file: folder })
  if (found && readdirSync(folder).length > 0)
    throw new InputError('This folder is not empty. Name a new or empty one.', { file: folder })
}

/** The package is in no registry, so a project carries its own copy. It is packed without the scripts that build it. */
function packSelf(into: string): void {
  const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..')
  const { scripts: _, devDependencies: __, ...built } = manifest
  for (const part of new Set(['LICENSE', ...manifest.files.map((pattern) => pattern.split('/*')[0])])) {
    if (statSync(join(root, part), { throwIfNoEntry: false }))
      cpSync(join(root, part), join(into, part), { recursive: true })
  }
  writeFileSync(join(into, 'package.json'), JSON.stringify(built, null, 2))
  execSync('npm pack --silent', { cwd: into, stdio: 'pipe' })
}

function manifestFor(folder: string): string {
  const {
    typescript,
    vite,
    vitest,
    '@types/node': nodeTypes,
  } = { ...manifest.dependencies, ...manifest.devDependencies }
  const name = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
  const project = {
    // With the engine's own name, its imports would lead back to the project.
    name: !name || name === manifest.name ? 'game' : name,
    private: true,
    type: 'module',
    scripts: { dev: 'vite', build: 'tsc && vite build', test: 'vitest run' },
    dependencies: { ...manifest.peerDependencies, [manifest.name]: `file:vendor/${PACKED}` },
    devDependencies: { '@types/node': nodeTypes, typescript, vite, vitest },
  }
  return `${JSON.stringify(project, null, 2)}\n`
}
