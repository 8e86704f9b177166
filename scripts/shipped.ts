import { SHIPPED_RULES } from '../src/entries/shipped-rules.ts'
import { installGames } from '../src/host/games.ts'

installGames(SHIPPED_RULES)

export { fetchGame } from '../src/host/games.ts'
export const GAME_IDS = Object.keys(SHIPPED_RULES)
