import type { Game } from '../engine/simulation/game.ts'
import type { RulesLoader } from '../host/games.ts'

// A folder with a game.ts is a game, and the folder's name is its id. Each is fetched when first played.
const modules = import.meta.glob<Game>('../games/*/game.ts', { import: 'game' })

export const SHIPPED_RULES: Record<string, RulesLoader> = Object.fromEntries(
  Object.entries(modules).map(([path, load]) => [path.split('/')[2], load]),
)
