// The files that were last converted, for play and in the editor. It is apart from the importers, so that a dialog can ask without loading them.
import { signal } from '@preact/signals'
import { createStore, get, set, setMany, type UseStore } from 'idb-keyval'
import type { Settings } from '../../engine/config/settings.ts'

interface ImportLabel {
  /** The name of the level that it became. */
  level: string
  /** The files that it refers to and came without. */
  missing: readonly string[]
}

export interface ImportedFile {
  game: string
  bytes: Uint8Array
  name: string
  others: readonly File[]
  settings: Settings
}

/** `review` shows its notes, and offers other readings of it. */
export const lastImport = signal<(ImportLabel & { review(): Promise<void> }) | undefined>()

const database = createStore('myriad-imports', 'last')
/** Async, because blocked storage throws at once and would pass by each `catch` below. */
const store: UseStore = async (mode, work) => database(mode, work)
let file: ImportedFile | undefined

/** It is stored too, so that it can be reviewed after a reload. */
export function rememberImport(label: ImportLabel, imported: ImportedFile, review: () => Promise<void>): void {
  lastImport.value = { ...label, review }
  file = imported
  // Where storage is full or forbidden, it lasts for this visit.
  setMany(Object.entries({ label, file }), store).catch(() => {})
}

export async function recallImport(review: () => Promise<void>): Promise<void> {
  const label = await get<ImportLabel>('label', store).catch(() => undefined)
  if (label) lastImport.value ??= { ...label, review }
}

export async function importedFile(): Promise<ImportedFile | undefined> {
  return file ?? get('file', store)
}

/** Each game's editor has its own. Where storage is full or forbidden, the import's note still leads to the picker. */
export function rememberEditedFile(edited: ImportedFile): void {
  set(`edited/${edited.game}`, edited, store).catch(() => {})
}

export function editedFile(game: string): Promise<ImportedFile | undefined> {
  return get<ImportedFile>(`edited/${game}`, store).catch(() => undefined)
}
