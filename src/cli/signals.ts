/** Ctrl-C, a terminal that was closed, and a request to end, each with the status that shells expect after it. */
export const STOP_STATUS = { SIGINT: 130, SIGHUP: 129, SIGTERM: 143 }
const STOP_SIGNALS = Object.keys(STOP_STATUS) as (keyof typeof STOP_STATUS)[]
const MS_BETWEEN_POLLS = 50

/**
 * Runs `tidy` if the process is told to stop, and then ends it. It never cuts into synchronous work, so long work must
 * call `pollSignals`. Returns a function that takes the listeners off again.
 */
export function onStopSignal(tidy: () => void): () => void {
  const stop = (signal: keyof typeof STOP_STATUS): void => {
    tidy()
    // An ordinary exit resets the terminal, and Node crashes if that has gone. With no listener, this ends it.
    if (signal === 'SIGHUP') process.removeAllListeners(signal).kill(process.pid, signal)
    process.exit(process.exitCode ?? STOP_STATUS[signal])
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop)
  }
}

let nextPollAt = 0

/** Awaiting this lets Node hear signals and keys, now and then. It is cheap enough to call on every tick. */
export function pollSignals(): Promise<void> | undefined {
  if (performance.now() < nextPollAt) return undefined
  nextPollAt = performance.now() + MS_BETWEEN_POLLS
  return new Promise((resolve) => setImmediate(resolve))
}

/** Puts off a signal that would end the process until the work in hand is done, so that no draft is left behind. */
export function holdSignals(): void {
  const held = STOP_SIGNALS.filter((signal) => process.listenerCount(signal) === 0)
  const release = (): void => {
    for (const signal of held) process.off(signal, resend)
  }
  const resend = (signal: NodeJS.Signals): void => {
    release()
    process.kill(process.pid, signal)
  }
  for (const signal of held) process.on(signal, resend)
  // Node hears of a signal only when it next polls, which it is sure to do between these two.
  setImmediate(() => setImmediate(release))
}
