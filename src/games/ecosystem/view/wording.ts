import type { GameEvent } from '../../../engine/simulation/events.ts'
import { countOf } from '../../../engine/text/wording.ts'
import type { Happening } from '../organisms.ts'
import type { EcosystemHud } from '../paint.ts'
import { isAnimal, kindOf, SPECIES, type SpeciesId } from '../species.ts'

/** What each event's subject did, in the order in which the log ranks them. */
const PHRASES: Record<Happening, string> = {
  immortal: 'became immortal',
  killed: 'killed',
  poisoned: 'poisoned',
  burned: 'burned',
  starved: 'starved',
  bred: 'was born',
  fled: 'got away from',
  repelled: 'turned back',
  ate: 'ate',
  died: 'died',
}
const DEATHS = ['killed', 'poisoned', 'burned']

export const HAPPENINGS = Object.keys(PHRASES)

export function labelOf(id: SpeciesId): string {
  return SPECIES[kindOf(id) - 1].label
}

export function capitalise(text: string): string {
  return text[0].toUpperCase() + text.slice(1)
}

/** Such as "An antelope got away from you", with no full stop. */
export function sentenceOf({ type, subject, object }: GameEvent): string {
  const words = [nameOf(subject as SpeciesId), PHRASES[type as Happening]]
  if (object !== undefined) words.push(nameOf(object as SpeciesId))
  return capitalise(words.join(' '))
}

/** The human's own events, as sentences. */
export function ownNews(events: readonly GameEvent[]): string {
  const sentences = events.filter(({ urgent, type }) => urgent && type !== 'died').map(sentenceOf)
  return [...new Set(sentences)].map((sentence) => `${sentence}.`).join(' ')
}

/** What ended the human's life, if these events hold his death by anything but the eraser. */
export function causeOfDeath(events: readonly GameEvent[]): GameEvent | undefined {
  return events.find(({ type, object }) => object === 'human' && DEATHS.includes(type))
}

export function describeImmortality({ immortalTurns, cooldownTurns }: EcosystemHud): string {
  if (immortalTurns > 0) return `${countOf(immortalTurns, 'turn')} left`
  return cooldownTurns > 0 ? `ready in ${cooldownTurns}` : 'ready'
}

/** What a player who sees the board knows at a glance. */
export function describeSurroundings({ human, ways }: EcosystemHud): string {
  if (!human) return ''
  const notable = ways
    .filter(({ kind, isDeadly }) => kind || isDeadly)
    .map(({ direction, kind, isDeadly }) => {
      return `${capitalise(direction)}: ${kind ? nameOf(kind) : 'empty'}${isDeadly ? ', deadly' : ''}.`
    })
  return `You are at ${human.x}, ${human.y}. ${notable.join(' ') || 'Nothing is beside you.'}`
}

function nameOf(id: SpeciesId): string {
  if (id === 'human') return 'you'
  const name = labelOf(id).toLowerCase()
  return isAnimal(kindOf(id)) ? `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}` : name
}
