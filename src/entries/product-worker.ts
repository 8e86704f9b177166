import type { Game } from '../engine/simulation/game.ts'
import { installGames } from '../host/games.ts'
import { createHostCalls } from '../host/worker-host.ts'
import { serveCalls } from '../host/workers.ts'

/** Makes this web worker the one that runs big worlds for `startGame`. It holds no other game, lab or editor. */
export function serveGame(game: Game): void {
  installGames({ [game.id]: async () => game })
  serveCalls(createHostCalls())
}
