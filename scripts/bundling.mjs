import { fileURLToPath } from 'node:url'

/** Vite would turn each top-level `const` into a `var`, which V8 must then read and check at each use in a hot loop. */
export const KEEP_CONSTANTS = { topLevelVar: false }

/** The source file behind each of the package's entry points, by its subpath. `index` is the package itself. */
export const ENTRY_POINTS = {
  index: 'src/index.ts',
  engine: 'src/engine/index.ts',
  testing: 'src/testing/index.ts',
  phaser: 'src/render/index.ts',
  ui: 'src/view-kit/index.ts',
  page: 'src/entries/page.ts',
  worker: 'src/entries/worker.ts',
}

/** Lets the five games, the examples and the tests import the sources by the package's names. */
export const OWN_PACKAGE = {
  alias: Object.entries(ENTRY_POINTS).map(([name, file]) => ({
    find: new RegExp(`^myriad-arcade${name === 'index' ? '' : `/${name}`}$`),
    replacement: fileURLToPath(new URL(`../${file}`, import.meta.url)),
  })),
}
