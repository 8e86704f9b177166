import type { Arcade } from '../../view-kit/arcade.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { play } from '../navigation.ts'
import { challengeLink } from '../sharing/links.ts'
import { restart } from './restart.ts'
import { namedSaves, restore, resumeLastGame } from './restoring.ts'
import { saveInBrowser } from './saving.ts'
import { bestScores } from './scoring.ts'
import { levels, toggleTool } from './tools.ts'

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
