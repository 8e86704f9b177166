import type { Arcade } from '../../view-kit/arcade.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { play } from '../navigation.ts'
import { findEarlierGames, restoreEarlierGame } from './earlier-games.ts'
import { restart } from './restart.ts'
import { loadLastSave, saveInBrowser } from './saving.ts'
import { bestScores, newBestIn } from './scoring.ts'
import { levels, toggleTool } from './tools.ts'

/** What the whole arcade does for a game's view. */
export function arcadeFor(session: PageSession): Arcade {
  const { game, returnTo } = session
  return {
    restart: (changes, how) => restart(session, changes, how),
    open: (options) => play({ game: game.id, options, skipIntro: true, returnTo }),
    save: () => saveInBrowser(session),
    loadLastSave: () => loadLastSave(session),
    earlierGames: async () =>
      (await findEarlierGames(session)).map(({ stored }) => ({ ...stored, resume: () => play({ stored, returnTo }) })),
    restoreEarlierGame: async () => restoreEarlierGame(session, await findEarlierGames(session)),
    bestScores: (level) => bestScores(session, level),
    isNewBest: () => newBestIn.value === session,
    showLevels: () => toggleTool(levels),
  }
}
