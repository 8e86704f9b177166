// `myriad-arcade/page`. Whatever is exported here has to keep working, and tests/package lists it.

export type { MountedGame } from '../shell/embedding/embedded-game.tsx'
export type { PageGame } from '../shell/own-games/listing.ts'
export { type MountOptions, mountGame, startArcade } from './arcade-page.ts'
export { type StartOptions, sharing, startGame, undo, workshop } from './product-page.ts'
