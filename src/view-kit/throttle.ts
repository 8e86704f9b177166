/** Returns a way to ask for `work`, which runs at once and then, however often it is asked for, after a pause. */
export function throttle(work: () => unknown, pauseMs: number): () => Promise<void> {
  let isWanted = false
  let isBusy = false
  return async () => {
    isWanted = true
    if (isBusy) return
    isBusy = true
    try {
      while (isWanted) {
        isWanted = false
        await work()
        await new Promise((resolve) => setTimeout(resolve, pauseMs))
      }
    } finally {
      isBusy = false
    }
  }
}
