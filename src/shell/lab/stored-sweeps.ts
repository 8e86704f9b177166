import { createStore, get, set } from 'idb-keyval'
import { SweepFindings, type SweepRecord } from '../../lab/sweep-record.ts'
import { notify } from '../../view-kit/ui/notices.tsx'

const VERSION = 1

// Rows would soon fill local storage, which the editor's drafts need.
const store = createStore('myriad-lab', 'sweeps')

/** Keeps a game's last sweep over a reload. */
export async function storeSweep(game: string, record: SweepRecord): Promise<void> {
  try {
    await set(game, { version: VERSION, record }, store)
  } catch {
    notify("This browser's storage is full or blocked, so export these results before you leave.", { isProblem: true })
  }
}

/** What cannot be read counts as no sweep: running it again gives the same rows. */
export async function readStoredSweep(game: string): Promise<SweepFindings | undefined> {
  try {
    const stored = await get(game, store)
    return stored?.version === VERSION ? new SweepFindings(stored.record) : undefined
  } catch {
    return undefined
  }
}
