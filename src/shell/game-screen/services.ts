import type { Arcade } from '../../view-kit/arcade.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { play } from '../navigation.ts'
import { restart } from '../play/restart.ts'
import { namedSaves, restore, resumeLastGame } from '../play/restoring.ts'
import { saveInBrowser } from '../play/saving.ts'
import { bestScores } from '../play/scoring.ts'
import { levels, toggleTool } from '../play/tools.ts'
import { challengeLink } from '../sharing/links.ts'

/** What the whole arcade does for a game's view. */
export function arcadeFor(session: PageSession): Arcade {
  const { game, returnTo, embedding } = session
  return {
    restart: (changes, how) => restart(session, changes, how),
    open: (options, { skipIntro = true } = {}) => play({ game: game.id, options, skipIntro, returnTo, embedding }),
    resume: () => resumeLastGame(session),
    save: (name) => saveInBrowser(session, name),
    restore: (name) => restore(session, name),
    saveNames: async () => [...new Set((await namedSaves(session)).flatMap(({ name }) => name ?? []))],
    bestScores: (level) => bestScores(session, level),
    isNewBest: () => session.result.value?.isNewBest ?? false,
    challengeLink: () => challengeLink(session),
    showLevels: () => toggleTool(levels),
  }
}
