import { signal } from '@preact/signals'
import * as z from 'zod'
import type { Game } from '../../engine/simulation/game.ts'
import { searchForLimit, type Trial } from '../../lab/limit.ts'
import type { Measurement } from '../../lab/measure.ts'
import { storedValue } from '../../view-kit/storage/stored-value.ts'
import { runJob } from './job.ts'
import { LabWorker, type Progress } from './lab-worker.ts'

// Some browsers answer a worker's lack of memory by ending the whole page. So a note says what the search would
// know if that happened now, and is torn up whenever the page lives to do so.
const NOTE_KEY = 'myriad/lab/search'
const PAGE_CRASHED = 'The browser ended the page, most likely for lack of memory.'
const MEASUREMENT = z.object({ entities: z.number(), msPerTick: z.number(), nsPerEntity: z.number() })
const TRIAL = z.object({ count: z.number(), measurement: MEASUREMENT.optional(), failure: z.string().optional() })
const NOTE = z.record(z.string(), z.array(TRIAL))

const stored = storedValue<Record<string, Trial[]>>({
  name: 'limit searches',
  version: 1,
  empty: {},
  isValid: (searches) => NOTE.safeParse(searches).success,
})
const crashed = takeNote()
if (Object.keys(crashed).length > 0) stored.change((searches) => ({ ...searches, ...crashed }))

/** Each game's last search. It outlasts the lab's page, and a reload. */
export const trialsByGame = stored.current
export const trying = signal<({ count: number } & Progress) | undefined>()

/** Starts a search, or with `earlier` trials goes on with one. */
export function findLimit({ id, stress }: Game, earlier: Trial[] = []): Promise<void> {
  const onTrial = (trials: Trial[]): void => {
    stored.change((searches) => ({ ...searches, [id]: trials }))
  }
  onTrial(earlier)
  return runJob('limit', (signal) => {
    const tearUp = (): void => writeNote(undefined)
    window.addEventListener('pagehide', tearUp, { signal })
    signal.addEventListener('abort', tearUp)
    async function measure(count: number): Promise<Measurement> {
      const show = (progress: Progress): void => {
        trying.value = { count, ...progress }
      }
      show({ phase: 'building', share: 0 })
      writeNote({ [id]: [...trialsByGame.value[id], { count, failure: PAGE_CRASHED }] })
      return new LabWorker(signal).measure(id, count, show)
    }
    return searchForLimit(earlier, { maxCount: stress.maxEntities, measure, onTrial, signal })
  })
}

function writeNote(note: z.infer<typeof NOTE> | undefined): void {
  try {
    if (note) sessionStorage.setItem(NOTE_KEY, JSON.stringify(note))
    else sessionStorage.removeItem(NOTE_KEY)
  } catch {
    // Without storage the search still works, and only a crash would lose it.
  }
}

function takeNote(): z.infer<typeof NOTE> {
  try {
    return NOTE.parse(JSON.parse(sessionStorage.getItem(NOTE_KEY) ?? '{}'))
  } catch {
    return {}
  } finally {
    writeNote(undefined)
  }
}
