import { describeProblem } from '../engine/errors.ts'
import { isBlamed } from '../engine/simulation/schedule.ts'

/** An error's message, after the file and line if a game's own code threw it. */
export async function describeFault(error: Error): Promise<string> {
  if (!isBlamed(error)) return error.message
  const place = await import('./source-place.ts')
    .then(({ placeInSource }) => placeInSource(error.stack))
    .catch(() => undefined)
  return describeProblem(error.message, place)
}
