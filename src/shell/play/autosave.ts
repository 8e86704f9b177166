import { effect } from '@preact/signals'
import type { PageSession } from '../../view-kit/session.ts'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { deleteSave, newSaveId, type StoredSave, storedSaves } from '../storage/saves.ts'
import { storeSession } from './saving.ts'

const AFTER_MOVE_MS = 250
const WHILE_RUNNING_MS = 3000
/** Saving a world in a worker stops it for a moment, so that waits until its clock has stopped. */
const AFTER_BIG_MOVE_MS = 5000
/** Typed lines are few, and one of them answers "Saved", so they are not kept waiting. */
const MAX_ENTITIES_SAVED_AT_ONCE = 50_000

/** Saves a session as it changes, in a slot of its own. Returns what makes the last save, on leaving. */
export function keepAutosaving(session: PageSession, resumed: StoredSave | undefined): () => Promise<void> {
  const id = newSaveId()
  const { host, ended } = session
  let superseded = resumed?.kind === 'auto' ? resumed : undefined
  let hasChanged = false
  let hasFailed = false
  let timer: number | undefined
  let lastSave = Promise.resolve()

  async function save(): Promise<void> {
    if (!hasChanged || session.fault.value) return
    hasChanged = false
    // A typed game can be restored after its end, so it keeps its last save. Any other has nothing to continue.
    if (session.latest.status !== 'playing' && session.card.isTyped) return
    if (session.latest.status !== 'playing') await deleteSave(id).catch(() => {})
    else hasFailed = !(await storeSession(session, id, 'auto', !hasFailed))
    // The save that this game went on from is dropped, unless another tab has since played on in it.
    const old = storedSaves.value.find((other) => other.id === superseded?.id && other.savedAt === superseded.savedAt)
    if (hasFailed || !old) return
    superseded = undefined
    await deleteSave(old.id)
  }

  function saveNow(): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    lastSave = lastSave.then(save).catch((error) => void (ended.aborted || notifyError(error)))
    return lastSave
  }

  function saveSoon(): void {
    if (!hasChanged || ended.aborted) return
    if (session.card.isTyped && session.latest.entities <= MAX_ENTITIES_SAVED_AT_ONCE) {
      void saveNow()
    } else if (host.isWorker) {
      clearTimeout(timer)
      if (!session.isRunning) timer = window.setTimeout(saveNow, AFTER_BIG_MOVE_MS)
    } else {
      timer ??= window.setTimeout(saveNow, session.isRunning ? WHILE_RUNNING_MS : AFTER_MOVE_MS)
    }
  }

  session.watch(({ outcome, replay }) => {
    hasChanged ||= outcome !== 'none' && !replay
    saveSoon()
  })
  const stopEffect = effect(() => {
    if (session.isRunning) return
    if (host.isWorker) saveSoon()
    else void saveNow()
  })
  ended.addEventListener('abort', stopEffect)
  document.addEventListener('visibilitychange', () => document.hidden && saveNow(), { signal: ended })
  return () => {
    // Room may have been made since a save was refused.
    hasChanged ||= hasFailed
    return saveNow()
  }
}
