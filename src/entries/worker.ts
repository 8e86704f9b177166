// `myriad-arcade/worker`. Whatever is exported here has to keep working, and tests/package lists it.
export { serveGames } from './arcade-worker.ts'
export { serveGame } from './product-worker.ts'
