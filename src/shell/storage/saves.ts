import { signal } from '@preact/signals'
import { createStore, delMany, get, promisifyRequest, setMany } from 'idb-keyval'
import { InputError } from '../../engine/errors.ts'

/** The label on a stored save. Its bytes, an ordinary save file, are stored apart so that listing is quick. */
export interface StoredSave {
  /** Never reused by another session, so two tabs cannot overwrite each other. */
  id: string
  game: string
  kind: 'auto' | 'manual'
  savedAt: number
  /** Such as "The Porch · Moves 12". */
  summary: string
  /** Tells whether an address opens the game that this save continues. */
  setupKey: string
}

const AUTOSAVES_KEPT = 8
const LABEL = 'label/'
const BYTES = 'bytes/'

const store = createStore('myriad', 'saves')

/** Newest first. */
export const storedSaves = signal<StoredSave[]>([])

/** Blocked storage lists as empty. The player hears of it when a save fails. */
export async function refreshSaves(): Promise<StoredSave[]> {
  try {
    const range = IDBKeyRange.bound(LABEL, `${LABEL}\uffff`)
    const labels: StoredSave[] = await store('readonly', (table) => promisifyRequest(table.getAll(range)))
    storedSaves.value = labels.filter(isLabel).sort((one, other) => other.savedAt - one.savedAt)
  } catch {
    storedSaves.value = []
  }
  return storedSaves.value
}

/** One transaction: if it fails, every older save is as it was. Saves made by hand are never pruned. */
export async function storeSave(label: StoredSave, bytes: Uint8Array): Promise<void> {
  await setMany(
    [
      [BYTES + label.id, bytes],
      [LABEL + label.id, label],
    ],
    store,
  )
  const autosaves = (await refreshSaves()).filter(({ game, kind }) => game === label.game && kind === 'auto')
  for (const old of autosaves.slice(AUTOSAVES_KEPT)) await deleteSave(old.id)
}

export async function readStoredSave(id: string): Promise<Uint8Array> {
  const bytes = await get(BYTES + id, store)
  if (bytes instanceof Uint8Array) return bytes
  throw new InputError('That save is damaged, or was deleted in another tab.')
}

export async function deleteSave(id: string): Promise<void> {
  await delMany([LABEL + id, BYTES + id], store)
  await refreshSaves()
}

export function newSaveId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-')
}

function isLabel(label: Partial<StoredSave> | undefined): boolean {
  return typeof label?.id === 'string' && typeof label.summary === 'string' && Number.isFinite(label.savedAt)
}
