import type { Observation } from '../engine/simulation/game.ts'
import type { PageSession } from '../view-kit/session.ts'

interface Scripting {
  send(line: string): Promise<Observation>
  /** Lists entities if there are few, or if asked to. */
  observe(options?: { entities?: boolean }): Promise<Observation>
}

declare global {
  interface Window {
    myriad?: Scripting
  }
}

/** Sets `window.myriad` while a game is open or opening, and removes it otherwise. */
export function offerScripting(currentSession: (() => Promise<PageSession>) | undefined): void {
  if (currentSession) window.myriad = scriptingOf(currentSession)
  else delete window.myriad
}

export function scriptingOf(currentSession: () => Promise<PageSession>): Scripting {
  return {
    async send(line): Promise<Observation> {
      const session = await currentSession()
      // The clock is left as it is, so that a script decides when time passes.
      session.isIntroShown.value = false
      await session.submit(String(line))
      return session.observe()
    },
    observe: async (options) => (await currentSession()).observe(options),
  }
}
