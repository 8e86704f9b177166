// The library. Whatever is exported here has to keep working, and tests/package lists it.
export { InputError } from './engine/errors.ts'
export type { Observation } from './engine/simulation/game.ts'
export { paddleBounce } from './games/breakout/systems/paddle-bounce.ts'
export { spreading } from './games/ecosystem/systems/spreading.ts'
export { collision } from './games/maze/systems/collision.ts'
export { ghostThroughWalls } from './games/maze/systems/ghost-through-walls.ts'
export { movement } from './games/maze/systems/movement.ts'
export { createGame, type GameId, type GameOptions, type Session, type WorldOf } from './library.ts'
