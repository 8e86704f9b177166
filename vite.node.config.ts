import { chmodSync, existsSync, readdirSync } from 'node:fs'
import { defineConfig } from 'vite'

const outDir = 'dist/node'
const games = readdirSync('src/games').filter((id) => existsSync(`src/games/${id}/index.ts`))

// The command line and the library. They share their chunks, and each game is a chunk that loads on demand.
export default defineConfig({
  cacheDir: '.cache/vite',
  publicDir: false,
  logLevel: 'warn',
  // Every command needs a part of these, and Node would load all their modules one by one at each start.
  ssr: { noExternal: ['zod', 'jsonc-parser', 'fflate'] },
  build: {
    ssr: true,
    outDir,
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: {
        cli: 'src/entries/cli.ts',
        'sweep-worker': 'src/entries/sweep-worker.ts',
        'module-hooks': 'src/entries/module-hooks.ts',
        index: 'src/index.ts',
        testing: 'src/testing/index.ts',
        ...Object.fromEntries(games.map((id) => [`game-${id}`, `src/games/${id}/index.ts`])),
      },
      // Beside the entries, so that paths from `import.meta.url` are the same in every file.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  plugins: [{ name: 'executable-cli', writeBundle: () => chmodSync(`${outDir}/cli.js`, 0o755) }],
})
