export type { AdventureWorld } from './components.ts'
export { game } from './game.ts'
export { ending, exploration, movement } from './systems.ts'
