/** Places in the standard gamepad layout. Any other layout is trusted only with its first button and axis. */
const BUTTONS = { serve: 0, pause: 9, left: 14, right: 15 }
const DEAD_ZONE = 0.18
/** A gamepad sends no events, and a scene at rest draws no frames in which to ask it. */
const POLL_MS = 40

type Presses = Record<'serve' | 'pause', () => void>

/** Reports presses until `signal` aborts. Returns a poll for each frame, which gives the tilt from -1 to 1. */
export function watchGamepads(onPress: Presses, signal: AbortSignal): () => number {
  // A button that is still down from the last game is no new press.
  const wasDown = { serve: true, pause: true }
  /** The first axis of an unknown device may be a pedal, which rests at one end. A stick shows itself by centring. */
  const seenCentred = new Set<string>()

  function tiltOf({ id, mapping, axes: [axis = 0] }: Gamepad): number {
    if (Math.abs(axis) <= DEAD_ZONE) seenCentred.add(id)
    else if (mapping === 'standard' || seenCentred.has(id))
      return (axis - Math.sign(axis) * DEAD_ZONE) / (1 - DEAD_ZONE)
    return 0
  }

  function poll(): number {
    const pads = connectedPads()
    const isDown = (name: keyof typeof BUTTONS): boolean =>
      pads.some(
        ({ mapping, buttons }) => (mapping === 'standard' || name === 'serve') && buttons[BUTTONS[name]]?.pressed,
      )
    for (const name of ['serve', 'pause'] as const) {
      const isNew = isDown(name) && !wasDown[name]
      wasDown[name] = isDown(name)
      if (isNew) onPress[name]()
    }
    return Number(isDown('right')) - Number(isDown('left')) || (pads.map(tiltOf).find(Boolean) ?? 0)
  }

  const timer = setInterval(poll, POLL_MS)
  signal.addEventListener('abort', () => clearInterval(timer))
  return poll
}

function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad) => pad !== null)
  } catch {
    // An insecure page has no such method, and it throws where a permissions policy forbids it.
    return []
  }
}
