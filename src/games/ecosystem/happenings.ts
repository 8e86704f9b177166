import { emit, emitUrgent, MAX_EVENTS_PER_TICK } from 'myriad-arcade/engine'
import type { EcosystemWorld } from './components.ts'
import { EMPTY, HUMAN } from './species.ts'

/**
 * Each event reads "subject verb object", with species ids. The object of `killed`, `poisoned` (by eating), `burned`
 * and `purified` is dead, as is the subject of `starved`, `aged` and `froze`. `died`, the abilities' and the seasons' are
 * the human's alone.
 */
export type Happening =
  | ('killed' | 'poisoned' | 'burned' | 'purified' | 'starved' | 'aged' | 'froze' | 'died')
  | ('ate' | 'bred' | 'arrived' | 'fled' | 'repelled')
  | ('immortal' | 'boosted' | 'sprinting' | 'shielded' | 'purifying')
  | ('autumn' | 'winter' | 'spring')

export function report(world: EcosystemWorld, type: Happening, cell: number, subject: number, object = EMPTY): void {
  const isUrgent = subject === HUMAN || object === HUMAN
  if (isUrgent || world.events.length < MAX_EVENTS_PER_TICK) send(world, type, cell, subject, object, isUrgent)
}

function send(
  world: EcosystemWorld,
  type: Happening,
  cell: number,
  subject: number,
  object: number,
  isUrgent: boolean,
): void {
  const { board, traits } = world
  const [x, y] = [board.xOf(cell), board.yOf(cell)]
  const emitEvent = isUrgent ? emitUrgent : emit
  emitEvent(world, type, x, y, traits.idOf(subject), object === EMPTY ? undefined : traits.idOf(object))
}
