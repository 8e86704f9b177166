import { readSaveFile } from '../../engine/persistence/save-file.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { play, screen } from '../navigation.ts'
import { readStoredSave, refreshSaves, type StoredSave } from '../storage/saves.ts'

interface StoredGame {
  stored: StoredSave
  /** The player typed `save` in it. */
  hasBookmark: boolean
}

/** Reading a bigger save would stall the page. */
const MAX_SAVE_BYTES = 1_000_000

/** The stored games of this same story, newest first. The seed matters only to a generated one. */
export async function findEarlierGames({ game, setup }: PageSession): Promise<StoredGame[]> {
  const storyOf = ({ levels: [{ text }], seed, settings }: typeof setup): string =>
    JSON.stringify([text || seed, Object.entries(settings).sort()])
  const found: StoredGame[] = []
  for (const stored of await refreshSaves()) {
    if (stored.game !== game.id) continue
    try {
      const bytes = await readStoredSave(stored.id)
      if (bytes.length > MAX_SAVE_BYTES) continue
      const saved = readSaveFile(bytes, stored.summary)
      if (storyOf(saved.setup) === storyOf(setup)) found.push({ stored, hasBookmark: saved.bookmark !== undefined })
    } catch {
      // A damaged save is not offered. The list of saves says what is wrong with it.
    }
  }
  return found
}

/** Goes back to where `save` was last typed in any of them, and resolves to whether there was such a place. */
export async function restoreEarlierGame({ returnTo }: PageSession, games: StoredGame[]): Promise<boolean> {
  const stored = games.find(({ hasBookmark }) => hasBookmark)?.stored
  if (!stored || !(await play({ stored, returnTo }))) return false
  // Its page must be listening before the line is answered.
  await new Promise(requestAnimationFrame)
  screen.value?.session?.send('restore')
  return true
}
