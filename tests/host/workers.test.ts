import { afterEach, expect, test, vi } from 'vitest'
import { InputError } from '../../src/engine/errors.ts'
import { reportProgress, serveCalls, transfer, WorkerClient } from '../../src/host/workers.ts'

afterEach(() => vi.unstubAllGlobals())

/** A client whose calls cross a real message channel to this same thread. */
function clientOf(calls) {
  const { port1, port2 } = new MessageChannel()
  const worker = Object.assign(port1, { terminate: () => port1.close() })
  vi.stubGlobal('self', port2)
  serveCalls(calls)
  return { worker, client: new WorkerClient(() => worker) }
}

test('marked memory moves both ways without a copy, and progress comes before the result', async () => {
  const heard = []
  let answered: Uint8Array
  const { client } = clientOf({
    double(bytes) {
      reportProgress('half')
      answered = bytes.map((byte) => 2 * byte)
      return transfer(answered, [answered.buffer])
    },
  })
  client.onProgress = (progress) => heard.push(progress)
  const sent = Uint8Array.of(1, 2)
  heard.push(...(await client.call('double', transfer(sent, [sent.buffer]))))
  expect([heard, sent.length, answered.length]).toEqual([['half', 2, 4], 0, 0])
  client.close()
})

test('an error keeps its class, its place and its culprit, and a result that cannot be sent is an error', async () => {
  const place = { file: 'a.txt', line: 2 }
  const bug = Object.assign(new TypeError('burn failed: no fuel'), { culprit: 'burn' })
  const { client } = clientOf({
    refuse: () => Promise.reject(new InputError('No exit.', place)),
    fail: () => Promise.reject(bug),
    giveFunction: () => () => {},
  })
  const refusal = await client.call('refuse').catch((error) => error)
  expect(refusal).toBeInstanceOf(InputError)
  expect(refusal).toMatchObject({ message: 'a.txt:2: No exit.', place })
  await expect(client.call('fail')).rejects.toMatchObject({ message: bug.message, culprit: 'burn', stack: bug.stack })
  await expect(client.call('giveFunction')).rejects.toThrow('could not be cloned')
  client.close()
})

test('a crash is reported, and rejects the unanswered calls and the later ones', async () => {
  const { client, worker } = clientOf({ hang: () => new Promise(() => {}) })
  client.onCrash = vi.fn()
  const unanswered = client.call('hang')
  worker.onerror({ message: 'Out of memory', preventDefault() {} })
  await expect(unanswered).rejects.toThrow('Out of memory')
  await expect(client.call('hang')).rejects.toThrow('Out of memory')
  expect(client.onCrash).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ message: 'Out of memory' }))
})
