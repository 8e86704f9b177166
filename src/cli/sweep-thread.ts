import { parentPort, workerData } from 'node:worker_threads'
import { InputError } from '../engine/errors.ts'
import { fetchGame } from '../host/games.ts'
import { playRun } from '../lab/sweep.ts'
import type { Reply, Task, WorkerData } from './sweep-pool.ts'

/** The far end of a SweepPool. */
export async function serveSweep(): Promise<void> {
  const { gameId, sweep }: WorkerData = workerData
  const game = await fetchGame(gameId)

  function answer({ run, ticks }: Task): Reply {
    try {
      return { row: playRun(game, { ...sweep, ticks }, run) }
    } catch (error) {
      // An error loses its class on the way to another thread.
      if (error instanceof InputError) return { refusal: error.message }
      throw error
    }
  }

  parentPort?.on('message', (task: Task) => parentPort?.postMessage(answer(task)))
}
