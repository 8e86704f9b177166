import { strToU8 } from 'fflate'
import { differences } from '../../engine/config/differences.ts'
import { hashBytes } from '../../engine/persistence/hash.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { download } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { play } from '../navigation.ts'
import { newSaveId, refreshSaves, type StoredSave, storeSave } from '../storage/saves.ts'

const SAVE_EXTENSION = '.myriad'

const levelKeys = new WeakMap<PageSession, string>()

/** The same for any two sessions that one address would open. */
export function setupKeyOf(session: PageSession): string {
  const { game, setup, latest } = session
  const levelKey = levelKeys.get(session) ?? hashBytes(setup.levels.map(({ text }) => strToU8(text)))
  levelKeys.set(session, levelKey)
  const settings = differences(game, setup, latest.settings)
  return hashBytes([strToU8(JSON.stringify([levelKey, setup.seed, Object.entries(settings).sort()]))])
}

/** Stores the game as it stands. If the browser refuses, the player is told and offered a file. */
export async function storeSession(
  session: PageSession,
  id: string,
  kind: StoredSave['kind'],
  warn = true,
): Promise<boolean> {
  const { game, view, latest } = session
  const figures = view.status(latest).slice(0, 2)
  const summary = [latest.level.title, ...figures.map(({ label, value }) => `${label} ${value}`)]
    .filter(Boolean)
    .join(' · ')
  const label = { id, kind, summary, game: game.id, savedAt: Date.now(), setupKey: setupKeyOf(session) }
  const bytes = await session.host.call('save')
  try {
    await storeSave(label, bytes)
    return true
  } catch {
    const run = (): unknown => (session.ended.aborted ? download(game.id + SAVE_EXTENSION, bytes) : saveToFile(session))
    const text = "The game was not saved: this browser's storage is full or blocked. Older saves are unharmed."
    if (warn) notify(text, { isProblem: true, action: { label: 'Save to a file', run } })
    return false
  }
}

export async function saveInBrowser(session: PageSession): Promise<void> {
  try {
    if (await storeSession(session, newSaveId(), 'manual')) notify('Saved.')
  } catch (error) {
    notifyError(error)
  }
}

/** Goes back to the last save made by hand. */
export async function loadLastSave({ game, returnTo }: PageSession): Promise<void> {
  const stored = (await refreshSaves()).find((save) => save.game === game.id && save.kind === 'manual')
  if (!stored) notify('There is nothing to load yet. Save first.')
  else if (await play({ stored, returnTo })) notify(`Loaded: ${stored.summary}.`)
}

export async function saveToFile({ game, host, latest }: PageSession): Promise<void> {
  try {
    download(`${game.id}-${latest.tick}${SAVE_EXTENSION}`, await host.call('save'))
  } catch (error) {
    notifyError(error)
  }
}
