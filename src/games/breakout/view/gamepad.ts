/** Places in the standard gamepad layout. */
const BUTTONS = { serve: 0, pause: 9, left: 14, right: 15 }
const DEAD_ZONE = 0.18
/** A gamepad sends no events, and a scene at rest draws no frames in which to ask it. */
const POLL_MS = 40

type Presses = Record<'serve' | 'pause', () => void>

/** Reports presses until `signal` aborts. Returns a poll for each frame, which gives the tilt from -1 to 1. */
export function watchGamepads(onPress: Presses, signal: AbortSignal): () => number {
  // A button that is still down from the last game is no new press.
  const wasDown = { serve: true, pause: true }

  function poll(): number {
    // An insecure page has no gamepads.
    const pads = Array.from(navigator.getGamepads?.() ?? []).filter((pad) => pad !== null)
    const isDown = (name: keyof typeof BUTTONS): boolean => pads.some(({ buttons }) => buttons[BUTTONS[name]]?.pressed)
    for (const name of ['serve', 'pause'] as const) {
      const isNew = isDown(name) && !wasDown[name]
      wasDown[name] = isDown(name)
      if (isNew) onPress[name]()
    }
    const stick = pads.map(({ axes }) => axes[0]).find((axis) => Math.abs(axis) > DEAD_ZONE)
    const tilt = stick ? (stick - Math.sign(stick) * DEAD_ZONE) / (1 - DEAD_ZONE) : 0
    return Number(isDown('right')) - Number(isDown('left')) || tilt
  }

  const timer = setInterval(poll, POLL_MS)
  signal.addEventListener('abort', () => clearInterval(timer))
  return poll
}
