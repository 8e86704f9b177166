import { signal } from '@preact/signals'
import { createStore, get, getMany, promisifyRequest } from 'idb-keyval'
import { InputError } from '../../engine/errors.ts'

/** The label on a stored game. Its contents are stored apart, so that listing is quick. */
export interface StoredSave {
  /** Never reused by another session, so two tabs cannot overwrite each other. */
  id: string
  game: string
  /** A game in progress, which moves on as it is played, or a save made by hand, which never changes. */
  kind: 'auto' | 'manual'
  name?: string
  savedAt: number
  /** Such as "The Porch · Moves 12". */
  summary: string
  /** Tells whether an address opens the game that this save continues. */
  setupKey: string
  /** The same, whatever the seed. */
  levelKey?: string
  /** The name of the level in play. */
  level?: string
  /** Lines played since the contents were written, in a world too big to write after each. */
  laterLines?: string[]
  /** The score that a friend's link set. */
  challenge?: number
  /** A story that has been won. It is kept, but not offered as a game to continue. */
  isFinished?: boolean
  /** A try at a game that has since been finished. It stays under Saves, but Continue does not lead to it. */
  isPassedOver?: boolean
}

export interface Contents {
  /** An ordinary save file. */
  bytes: Uint8Array
  /** The view's own data. */
  viewState?: Uint8Array
}

const LABEL = 'label/'
const BYTES = 'bytes/'
const VIEW_STATE = 'kept/'

const store = createStore('myriad', 'saves')

/** Newest first. Nothing is ever pruned from it unasked. */
export const storedSaves = signal<StoredSave[]>([])

/** Blocked storage lists as empty. The player hears of it when a save fails. */
export async function refreshSaves(): Promise<StoredSave[]> {
  try {
    await finishUnwritten().catch(() => {})
    const range = IDBKeyRange.bound(LABEL, `${LABEL}\uffff`)
    const labels: StoredSave[] = await store('readonly', (table) => promisifyRequest(table.getAll(range)))
    list(labels.filter(isLabel))
  } catch {
    list([])
  }
  return storedSaves.value
}

/** Without `contents`, only the label changes. If it fails, every older save is as it was. */
export async function storeSave(label: StoredSave, contents?: Contents): Promise<void> {
  await write((table) => {
    if (contents) table.put(contents.bytes, BYTES + label.id)
    if (contents?.viewState) table.put(contents.viewState, VIEW_STATE + label.id)
    table.put(label, LABEL + label.id)
  })
  list([label, ...storedSaves.value.filter(({ id }) => id !== label.id)])
}

/** The same, for a page that may be closing. */
export async function storeLastSave(label: StoredSave, contents: Contents): Promise<void> {
  const writing = storeSave(label, contents)
  noteUnwritten({ label, contents })
  await writing.finally(() => forgetUnwritten(label.id))
}

async function finishUnwritten(): Promise<void> {
  for (const { label, contents } of findUnwritten().filter((save) => isLabel(save.label))) {
    const stored: StoredSave | undefined = await get(LABEL + label.id, store)
    if (!stored || stored.savedAt < label.savedAt) await storeSave(label, contents)
    forgetUnwritten(label.id)
  }
}

/** The label is read again with the contents, since the game may have moved on since it was listed. */
export async function readStoredSave(id: string): Promise<Contents & { label: StoredSave }> {
  const [label, bytes, viewState] = await getMany([LABEL + id, BYTES + id, VIEW_STATE + id], store)
  if (isLabel(label) && bytes instanceof Uint8Array) return { label, bytes, viewState }
  throw new InputError('That save is damaged, or was deleted in another tab.')
}

export async function deleteSaves(ids: string[]): Promise<void> {
  await write((table) => {
    for (const id of ids) for (const part of [LABEL, BYTES, VIEW_STATE]) table.delete(part + id)
  })
  list(storedSaves.value.filter(({ id }) => !ids.includes(id)))
}

export function newSaveId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-')
}

/** One transaction, which resolves when it has been written. */
function write(change: (table: IDBObjectStore) => void): Promise<unknown> {
  return store('readwrite', (table) => {
    try {
      change(table)
    } catch (error) {
      table.transaction.abort()
      throw error
    }
    // Left to itself it would commit on a later turn of the event loop, which a closing page never has.
    table.transaction.commit()
    return promisifyRequest(table.transaction)
  })
}

function list(labels: StoredSave[]): void {
  storedSaves.value = labels.sort((one, other) => other.savedAt - one.savedAt)
}

function isLabel(label: Partial<StoredSave> | undefined): boolean {
  return typeof label?.id === 'string' && typeof label.summary === 'string' && Number.isFinite(label.savedAt)
}

// A closing tab takes its unfinished database transactions with it. Local storage takes a write at once, so a page's
// last save waits there until the database has it, and the next visit finishes what was cut off.

interface Unwritten {
  label: StoredSave
  contents: Contents
}

const UNWRITTEN = 'myriad/unwritten/'
/** Local storage holds about 5 MB, which records and drafts need too. */
const MAX_UNWRITTEN_BYTES = 300_000

function noteUnwritten({ label, contents: { bytes, viewState } }: Unwritten): void {
  if (bytes.length + (viewState?.length ?? 0) > MAX_UNWRITTEN_BYTES) return
  try {
    localStorage.setItem(
      UNWRITTEN + label.id,
      JSON.stringify({ label, bytes: textOf(bytes), kept: viewState && textOf(viewState) }),
    )
  } catch {
    // The database may still take it, and reports its own refusal.
  }
}

function forgetUnwritten(id: string): void {
  try {
    localStorage.removeItem(UNWRITTEN + id)
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/** Throws if storage is blocked. */
function findUnwritten(): Unwritten[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(UNWRITTEN))
    .flatMap((key) => {
      try {
        const { label, bytes, kept: viewState } = JSON.parse(localStorage[key])
        return {
          label,
          contents: { bytes: bytesOf(bytes), viewState: viewState === undefined ? undefined : bytesOf(viewState) },
        }
      } catch {
        return []
      }
    })
}

function textOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
}

function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0))
}
