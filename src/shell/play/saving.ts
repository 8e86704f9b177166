import { strToU8 } from 'fflate'
import { differences } from '../../engine/config/differences.ts'
import { hashBytes } from '../../engine/persistence/hash.ts'
import { levelsKey } from '../../engine/simulation/editions.ts'
import type { Game } from '../../engine/simulation/game.ts'
import type { Setup } from '../../engine/simulation/setup.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { compressInWorker } from '../../host/worker-host.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { download } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { type Contents, newSaveId, refreshSaves, type StoredSave, storeSave } from '../storage/saves.ts'

export const MAX_NAME_LENGTH = 60
const SAVE_EXTENSION = '.myriad'

const textKeys = new WeakMap<Setup, string>()

/** `setupKey` is the same for any two games that one address would open, and `levelKey` whatever their seeds. */
export function keysOf(game: Game, setup: Setup, settingsNow = setup.settings): { setupKey: string; levelKey: string } {
  const textKey = textKeys.get(setup) ?? levelsKey(game, setup.levels)
  textKeys.set(setup, textKey)
  const settings = Object.entries(differences(game, setup, settingsNow)).sort()
  const keyFor = (...parts: unknown[]): string => hashBytes([strToU8(JSON.stringify(parts))])
  return { setupKey: keyFor(textKey, setup.seed, settings), levelKey: keyFor(textKey, settings) }
}

/** A label for the game as it stands. */
export function labelOf(session: PageSession, id: string, kind: StoredSave['kind']): StoredSave {
  const { game, setup, view, latest, challenge } = session
  const figures = view
    .status(latest)
    .slice(0, 2)
    .map(({ label, value }) => `${label} ${typeof value === 'number' ? formatCount(value) : value}`)
  const summary = [latest.level.title, ...figures].filter(Boolean).join(' · ')
  const keys = keysOf(game, setup, latest.settings)
  return { id, kind, summary, game: game.id, level: latest.level.name, savedAt: Date.now(), challenge, ...keys }
}

/** The view's data stays out of the save file here, where packing it again for every autosave would be slow. */
export async function contentsOf(session: PageSession): Promise<Contents> {
  const bytes = await session.host.call('save')
  return { bytes, viewState: session.view.keep?.(session) }
}

/** The same, while a world in a worker plays on. The world may have changed by the time this resolves. */
export async function contentsInBackground(session: PageSession): Promise<Contents> {
  const raw = await session.host.call('rawSave')
  const viewState = session.view.keep?.(session)
  return { bytes: await compressInWorker(raw), viewState }
}

/** Says that the browser refused a save, and offers a file instead. */
export function reportRefusal(session: PageSession, { bytes }: Contents, until?: AbortSignal): void {
  const run = (): unknown =>
    session.ended.aborted ? download(session.game.id + SAVE_EXTENSION, bytes) : saveToFile(session)
  const text = "The game was not saved: this browser's storage is full or blocked. Older saves are unharmed."
  notify(text, { isProblem: true, action: { label: 'Save to a file', run }, until })
}

/** Resolves to the save's name once it is written. A name that is taken is shared: no save replaces another. */
export async function saveInBrowser(session: PageSession, wanted = ''): Promise<string | undefined> {
  const contents = await contentsOf(session).catch(notifyError)
  if (!contents) return undefined
  const label = labelOf(session, newSaveId(), 'manual')
  const name = tidyName(wanted) || (await nextName(label.game))
  try {
    await storeSave({ ...label, name }, contents)
  } catch {
    reportRefusal(session, contents)
    return undefined
  }
  // Without it, a browser that is short of room may evict the site's storage. It is free to refuse.
  navigator.storage?.persist?.().catch(() => {})
  if (!session.card.isTyped) notify(`Saved as "${name}".`)
  return name
}

export function tidyName(name: string): string {
  return name.trim().replace(/\s+/g, ' ').slice(0, MAX_NAME_LENGTH)
}

async function nextName(game: string): Promise<string> {
  const numbers = (await refreshSaves()).map((save) =>
    save.game === game ? Number(/^Save (\d{1,9})$/.exec(save.name ?? '')?.[1] ?? 0) : 0,
  )
  return `Save ${Math.max(0, ...numbers) + 1}`
}

export async function saveToFile(session: PageSession): Promise<void> {
  const { game, host, latest, view } = session
  try {
    download(`${game.id}-${latest.tick}${SAVE_EXTENSION}`, await host.call('save', view.keep?.(session)))
  } catch (error) {
    notifyError(error)
  }
}
