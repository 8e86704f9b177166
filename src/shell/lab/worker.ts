// The far end of a LabWorker.
import { InputError } from '../../engine/errors.ts'
import { fetchGame } from '../../host/games.ts'
import { measureCount } from '../../lab/measure.ts'
import { rowsOfRun } from '../../lab/sweep.ts'
import type { Reply, Task } from './lab-worker.ts'

const reply = (message: Reply): void => self.postMessage(message)

export async function doLabTask(task: Task): Promise<void> {
  try {
    const game = await fetchGame(task.game)
    const result =
      'count' in task
        ? measureCount(game, task.count, {
            now: () => performance.now(),
            onProgress: (phase, done, total) => reply({ progress: { phase, share: done / total } }),
          })
        : rowsOfRun(game, task.sweep, task.run)
    reply({ result })
  } catch (error) {
    // An error loses its class on the way to another thread.
    reply({ failure: error instanceof Error ? error.message : String(error), isRefusal: error instanceof InputError })
  }
}
