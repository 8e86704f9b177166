import { answerCompression } from '../host/compression-worker.ts'
import { installGames, type RulesLoader } from '../host/games.ts'
import { answerRequest } from '../host/worker.ts'
import type { WorkerRole } from '../host/workers.ts'
import { checkDraft } from './editor/checks/worker.ts'
import { doLabTask } from './lab/worker.ts'

const ROLES: Record<WorkerRole, (message: never) => Promise<void>> = {
  play: answerRequest,
  lab: doLabTask,
  checks: checkDraft,
  compression: answerCompression,
}

/** Makes this worker the far end of whatever started it. */
export function serveRoles(games: Record<string, RulesLoader>): void {
  installGames(games)
  self.onmessage = ({ data: role }: MessageEvent<WorkerRole>): void => {
    self.onmessage = ({ data }): Promise<void> => ROLES[role](data as never)
  }
}
