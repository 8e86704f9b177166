import { parentPort, workerData } from 'node:worker_threads'
import { InputError } from '../engine/errors.ts'
import { fetchGame } from '../host/games.ts'
import type { Row } from '../lab/columns.ts'
import { playRun } from '../lab/sweep.ts'
import type { Reply, Task, WorkerData } from './sweep-pool.ts'

const ROWS_PER_BATCH = 512
/** So that the rows of a slow run are seen, and kept by Ctrl-C, before it ends. */
const MS_PER_BATCH = 500

/** The far end of a SweepPool. */
export async function serveSweep(): Promise<void> {
  const { gameId, sweep }: WorkerData = workerData
  const game = await fetchGame(gameId)
  let playing: Generator<Row, Row>

  function answer(task: Task): Reply {
    if (task !== 'more') playing = playRun(game, { ...sweep, ...task.course }, task.run)
    const deadline = performance.now() + MS_PER_BATCH
    const rows: Row[] = []
    try {
      for (;;) {
        const { value, done = false } = playing.next()
        rows.push(value)
        if (done || rows.length === ROWS_PER_BATCH || performance.now() > deadline) return { rows, endsRun: done }
      }
    } catch (error) {
      // An error loses its class on the way to another thread.
      if (error instanceof InputError) return { refusal: error.message }
      throw error
    }
  }

  parentPort?.on('message', (task: Task) => parentPort?.postMessage(answer(task)))
}
