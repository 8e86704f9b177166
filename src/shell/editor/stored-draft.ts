import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals'
import { storedValue } from '../../view-kit/storage/stored-value.ts'
import { notify } from '../../view-kit/ui/notices.tsx'
import { Draft, type GridGame } from './model/draft.ts'

interface Stored {
  text?: string
  replaced?: string
}

export interface KeptDraft {
  draft: Draft
  /** False while the browser refuses to store it. */
  isStored: ReadonlySignal<boolean>
}

const QUIET_MS = 500
/** A longer one would take the room in storage that the draft itself needs. Undo still brings it back. */
const MAX_REPLACED_LENGTH = 300_000

/** A game's draft, kept in local storage for the rest of the visit. */
export function keepDraft(game: GridGame): KeptDraft {
  const store = storedValue<Stored>({
    name: `${game.id} drafts`,
    version: 1,
    empty: {},
    isValid: ({ text, replaced = '' }) => typeof text === 'string' && typeof replaced === 'string',
  })
  const draft = new Draft(game, store.current.value.text)
  const isStored = signal(true)
  draft.replaced.value = store.current.value.replaced
  /** The text that storage is known to hold, or that it was last offered. */
  let offered = draft.text.value

  function save(): void {
    if (draft.text.peek() === offered) return
    isStored.value = store.change(() => {
      const replaced = draft.replaced.peek() ?? ''
      offered = draft.text.peek()
      return { text: offered, ...(replaced && replaced.length <= MAX_REPLACED_LENGTH && { replaced }) }
    })
  }

  effect(() => {
    if (draft.text.value === offered) return
    const timer = setTimeout(save, QUIET_MS)
    return () => clearTimeout(timer)
  })
  // Another tab wrote. Following it keeps either tab from writing over the other's work unseen.
  effect(() => {
    const { text = offered } = store.current.value
    if (text === offered) return
    offered = text
    if (text === draft.text.peek()) return
    untracked(() => draft.replace(text))
    notify('Another tab changed this draft. Undo brings back the version that was here.')
  })
  window.addEventListener('pagehide', save)
  document.addEventListener('visibilitychange', save)
  window.addEventListener('beforeunload', (event) => {
    save()
    if (!isStored.value && draft.isOwnWork) event.preventDefault()
  })
  return { draft, isStored }
}
