// `myriad-arcade`: the engine, and the five games by their ids. docs/library.md lists every name.
export * from './engine/index.ts'
export { paddleBounce } from './games/breakout/systems/paddle-bounce.ts'
export { spreading } from './games/ecosystem/systems/spreading.ts'
export { collision } from './games/maze/systems/collision.ts'
export { ghostThroughWalls } from './games/maze/systems/ghost-through-walls.ts'
export { movement } from './games/maze/systems/movement.ts'
export { createGame, type GameId, type GameOptions, loadGame, type Session, type WorldOf } from './library.ts'
