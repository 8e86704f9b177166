import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads'
import { type BirpcReturn, createBirpc } from 'birpc'
import { InputError } from '../engine/errors.ts'
import { fetchGame } from '../host/games.ts'
import { playRun, type Reading, type Sweep, type SweepRun } from '../lab/sweep.ts'
import { describeUserError } from './game-modules.ts'

const ROWS_PER_BATCH = 512
/** So that the rows of a slow run are seen, and kept by Ctrl-C, before it ends. */
const MS_PER_BATCH = 500
/** V8 would enlarge the young generation as a sweep goes on, and ever more finished worlds would wait to be freed. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 }

interface WorkerData {
  gameId: string
  sweep: Pick<Sweep, 'setup' | 'bot'>
}

/** How long a run lasts, and which rows it gives. */
type Course = Omit<Sweep, keyof WorkerData['sweep']>

interface Batch {
  readings: Reading[]
  /** Its last reading is the last of its run. */
  endsRun: boolean
}

interface Player {
  /** The first rows of a run or, given none, the next rows of the run in hand. */
  play(task?: { run: SweepRun; course: Course }): Promise<Batch>
}

/** Worker threads that play the runs of one sweep. */
export class SweepPool {
  /** Each starts with its first run, so that there are never more threads than runs. */
  private readonly threads: { worker: Worker; player: BirpcReturn<Player> }[] = []
  private isClosed = false

  constructor(
    private readonly jobs: number,
    private readonly workerData: WorkerData,
  ) {}

  /**
   * Gives each free thread the next run, and reports rows as they come. A thread waits until its last batch has been
   * dealt with, so a slow reader makes no rows pile up.
   */
  async play(
    runs: IterableIterator<SweepRun>,
    course: Course,
    onBatch: (batch: Batch, run: SweepRun) => unknown,
  ): Promise<void> {
    const work = async (job: number): Promise<void> => {
      for (const run of runs) {
        for (let batch: Batch | undefined; !batch?.endsRun; ) {
          if (this.isClosed) return
          this.threads[job] ??= this.startThread()
          batch = await this.threads[job].player.play(batch ? undefined : { run, course })
          await onBatch(batch, run)
        }
      }
    }
    await Promise.all(Array.from({ length: this.jobs }, (_, job) => work(job))).catch((error) => {
      throw typeof error === 'string' ? new InputError(error) : error
    })
  }

  async close(): Promise<void> {
    this.isClosed = true
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()))
  }

  private startThread(): SweepPool['threads'][number] {
    const worker = new Worker(new URL('./sweep-worker.js', import.meta.url), {
      workerData: this.workerData,
      resourceLimits,
    })
    const player = connect<Player>(worker, {})
    worker.on('error', (error) => player.$close(error))
    return { worker, player }
  }
}

/** The far end of a SweepPool. */
export async function serveSweep(): Promise<void> {
  const { gameId, sweep }: WorkerData = workerData
  const game = await fetchGame(gameId)
  let playing: Generator<Reading, Reading>
  const play: Player['play'] = async (task) => {
    if (task) playing = playRun(game, { ...sweep, ...task.course }, task.run)
    const deadline = performance.now() + MS_PER_BATCH
    const readings: Reading[] = []
    try {
      for (let rows = 0; ; ) {
        const { value, done = false } = playing.next()
        readings.push(value)
        rows += value.entities?.lines.length || 1
        if (done || rows >= ROWS_PER_BATCH || performance.now() > deadline) return { readings, endsRun: done }
      }
    } catch (error) {
      // An error loses its class on the way to another thread, so the user's own go as text.
      throw describeUserError(error) ?? error
    }
  }
  connect(parentPort as MessagePort, { play })
}

function connect<Remote extends object>(port: Worker | MessagePort, own: object): BirpcReturn<Remote> {
  return createBirpc<Remote>(own as never, {
    post: (message) => port.postMessage(message),
    on: (listener) => port.on('message', listener),
    timeout: -1,
  })
}
