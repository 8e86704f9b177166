import { signal } from '@preact/signals'
import * as z from 'zod'
import type { Game } from '../../engine/simulation/game.ts'
import { searchForLimit, type Trial } from '../../lab/limit.ts'
import type { Measurement } from '../../lab/measure.ts'
import { storedValue } from '../../view-kit/storage/stored-value.ts'
import type { MeasuringProgress } from '../worker-calls.ts'
import { runJob, startLabWorker } from './job.ts'

// Some browsers answer a worker's lack of memory by ending the whole page. So a note says what the search would
// know if that happened now, and is removed if the page survives.
const NOTE_KEY = 'myriad/lab/search'
const PAGE_CRASHED = 'The browser ended the page, most likely for lack of memory.'
/** A browser may end a worker that takes too much memory without a word. Measuring reports far more often than this. */
const LONGEST_SILENCE_MS = 60_000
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
export const trying = signal<({ count: number } & MeasuringProgress) | undefined>()

/** Starts a search, or with `earlier` trials goes on with one. */
export function findLimit({ id, stress }: Game, earlier: Trial[] = []): Promise<void> {
  const onTrial = (trials: Trial[]): void => {
    stored.change((searches) => ({ ...searches, [id]: trials }))
  }
  onTrial(earlier)
  return runJob('limit', (signal) => {
    const removeNote = (): void => writeNote(undefined)
    window.addEventListener('pagehide', removeNote, { signal })
    signal.addEventListener('abort', removeNote)
    function measure(count: number): Promise<Measurement> {
      writeNote({ [id]: [...trialsByGame.value[id], { count, failure: PAGE_CRASHED }] })
      return measureInWorker(id, count, signal)
    }
    return searchForLimit(earlier, { maxCount: stress.maxEntities, measure, onTrial, signal })
  })
}

/** Each world has a worker of its own, which gives its memory back before the next is built. */
async function measureInWorker(game: string, count: number, signal: AbortSignal): Promise<Measurement> {
  const worker = startLabWorker(signal)
  let watchdog: number | undefined
  worker.onProgress = (progress): void => {
    trying.value = { count, ...progress }
    clearTimeout(watchdog)
    watchdog = window.setTimeout(() => worker.close(new Error('The worker stopped answering.')), LONGEST_SILENCE_MS)
  }
  worker.onProgress({ phase: 'building', share: 0 })
  try {
    return await worker.call('measure', game, count)
  } finally {
    clearTimeout(watchdog)
    worker.close()
  }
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
