/** Something that happened, for sound, effects and logs. Events are not part of a world's state. */
export interface GameEvent {
  type: string
  tick: number
  x: number
  y: number
  /** Who acted and on what, in whatever numbers or words the game chooses. */
  subject?: number | string
  object?: number | string
  /** The player is involved, so it was not subject to the bound. */
  urgent?: true
}

interface EventSource {
  tick: number
  events: GameEvent[]
}

export const MAX_EVENTS_PER_TICK = 64

/** Reports an event unless this tick has had its share, in which case it allocates nothing. */
export function emit(
  world: EventSource,
  type: string,
  x = 0,
  y = 0,
  subject?: number | string,
  object?: number | string,
): void {
  if (world.events.length < MAX_EVENTS_PER_TICK) world.events.push({ type, tick: world.tick, x, y, subject, object })
}

/** Reports an event that must not be crowded out. Only for what happens a few times a tick at most. */
export function emitUrgent(
  world: EventSource,
  type: string,
  x = 0,
  y = 0,
  subject?: number | string,
  object?: number | string,
): void {
  world.events.push({ type, tick: world.tick, x, y, subject, object, urgent: true })
}
