import type { Game } from '../engine/simulation/game.ts'
import { serveWorker } from '../shell/worker-calls.ts'
import { SHIPPED_RULES } from './shipped-rules.ts'

/** Makes this web worker the one that runs big worlds for the page: those of these games, and of the five. */
export function serveGames(games: readonly Game[] = []): void {
  serveWorker({ ...SHIPPED_RULES, ...Object.fromEntries(games.map((game) => [game.id, async () => game])) })
}
