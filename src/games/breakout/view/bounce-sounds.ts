import type { BreakoutSession, BreakoutUpdate } from './types.ts'

/** These events have no sound of their own name, which the shell would play even for a storm of them. */
const SOUNDS: Record<string, string> = {
  wall: 'wallTap',
  paddle: 'paddleTap',
  hit: 'crack',
  clank: 'ring',
  explosion: 'boom',
  blast: 'thud',
  strike: 'zap',
}
/** Pentatonic, so that any run of notes suits the music. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31]
const MAX_BALLS_HEARD = 100
const TICKS_BETWEEN_PATTERS = 24

/** Each brick of a combo sounds a note higher. A crowd of balls only patters, like rain. */
export function playBounceSounds(session: BreakoutSession, { events, frame, samples }: BreakoutUpdate): void {
  if (frame.sprites.balls.count > MAX_BALLS_HEARD) {
    const isDue = events.length > 0 && samples.some(({ tick }) => tick % TICKS_BETWEEN_PATTERS === 0)
    if (isDue) session.sound('patter', SCALE[Math.floor(Math.random() * 8)])
    // Round a marked ball, only its own return is an event.
    if (frame.sprites.marked.count > 0 && events.some(({ type }) => type === 'paddle')) session.sound(SOUNDS.paddle)
    return
  }
  for (const { type, object } of events) {
    // A crowd's combo would stay on the top note, so it goes round the scale instead.
    const combo = frame.sprites.marked.count > 0 ? 1 + (Number(object) % SCALE.length) : Number(object)
    if (type === 'break') session.sound('chime', SCALE[Math.min(combo, SCALE.length) - 1])
    else if (type in SOUNDS) session.sound(SOUNDS[type])
  }
}
