// The far end of a WorkerHost.

import { InputError } from '../engine/errors.ts'
import { isBlamed } from '../engine/simulation/schedule.ts'
import { FrameSender } from './frame-transfer.ts'
import type { Method } from './host.ts'
import type { Reply, Request } from './messages.ts'
import { type Opening, Runner } from './runner.ts'

const frames = new FrameSender()
let runner: Runner

function reply(message: Reply, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer })
}

export async function answerRequest({ id, method, input }: Request): Promise<void> {
  try {
    if (method === 'open') runner = await Runner.open(input[0] as Opening, (entitiesBuilt) => reply({ entitiesBuilt }))
    const result = method === 'open' ? undefined : Reflect.apply(runner[method as Method], runner, input)
    reply({ id, result }, frames.pack(result))
  } catch (error) {
    const isInputError = error instanceof InputError
    reply({
      id,
      failure: isInputError
        ? { reason: error.reason, place: error.place, isInputError }
        : isBlamed(error)
          ? { reason: error.message, isInputError, blame: { culprit: error.culprit, stack: error.stack } }
          : { reason: String(error), isInputError },
    })
  }
}
