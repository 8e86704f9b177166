import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { defineConfig } from 'vite'
import { ENTRY_POINTS, KEEP_CONSTANTS, OWN_PACKAGE } from './scripts/bundling.mjs'
import { reachableStyles, stylesAsText } from './scripts/styles-plugin.ts'

const outDir = 'dist/node'
// A user's imports must meet the same copies of the peers. The others are for Node alone.
const PEERS = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).peerDependencies)
const EXTERNAL = [...PEERS, 'sirv', 'vite', ...builtinModules.map((name) => `node:${name}`)]
/** It runs code as it loads, so a game's build can leave it out only if it is a chunk of its own. */
const SEPARATE = [{ name: 'powers', test: /@stdlib|powers\.ts/ }]
const games = readdirSync('src/games').filter((id) => existsSync(`src/games/${id}/index.ts`))

// The command line and the library. They share their chunks, and each game is a chunk that loads on demand.
export default defineConfig({
  cacheDir: '.cache/vite',
  resolve: OWN_PACKAGE,
  publicDir: false,
  logLevel: 'warn',
  define: { __IS_DEVELOPMENT__: "(process.env.NODE_ENV !== 'production')" },
  // Pages import these chunks too, so libraries go in as their builds for the web, which Node runs as well.
  ssr: { target: 'webworker', noExternal: true, external: EXTERNAL },
  build: {
    ssr: true,
    outDir,
    target: 'node20',
    cssTarget: ['chrome120', 'firefox117', 'safari17.2'],
    cssCodeSplit: false,
    ssrEmitAssets: true,
    assetsInlineLimit: () => true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: {
        cli: 'src/entries/cli.ts',
        'sweep-worker': 'src/entries/sweep-worker.ts',
        ...ENTRY_POINTS,
        // Chunks of their own, which a product's build can take without the rest of their entry points.
        'product-page': 'src/entries/product-page.ts',
        'product-worker': 'src/entries/product-worker.ts',
        ...Object.fromEntries(games.map((id) => [`game-${id}`, `src/games/${id}/index.ts`])),
      },
      // Beside the entries, so that paths from `import.meta.url` are the same in every file.
      output: { ...KEEP_CONSTANTS, chunkFileNames: '[name]-[hash].js', codeSplitting: { groups: SEPARATE } },
    },
  },
  plugins: [
    stylesAsText(),
    reachableStyles(),
    { name: 'executable-cli', writeBundle: () => chmodSync(`${outDir}/cli.js`, 0o755) },
  ],
})
