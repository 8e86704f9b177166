import { type GameEvent, pluralize } from 'myriad-arcade/engine'
import type { Ability } from '../config.ts'
import type { Happening } from '../happenings.ts'
import type { OrganismReport } from '../observe.ts'
import type { EcosystemHud } from '../paint.ts'
import { kindNamed, NEUTRAL, namesIn, type Species } from '../species.ts'
import { describeForecast } from '../systems/seasons.ts'

type Table = readonly Species[]

const STARVING_AT = 15

/** What each event's subject did, in the order in which the log ranks them. */
const PHRASES: Record<Happening, string> = {
  immortal: 'became immortal',
  boosted: 'drank the potion',
  sprinting: 'broke into a run',
  shielded: 'raised the shield',
  purifying: 'began to purify',
  autumn: 'felt the first chill of autumn',
  winter: 'saw the first snow',
  spring: 'lived to see the spring',
  purified: 'purified',
  killed: 'killed',
  poisoned: 'poisoned',
  burned: 'burned',
  starved: 'starved',
  froze: 'froze',
  arrived: 'came in from the wild',
  bred: 'was born',
  fled: 'got away from',
  repelled: 'turned back',
  ate: 'ate',
  aged: 'died of age',
  died: 'died',
}

export const HAPPENINGS = Object.keys(PHRASES)

export const ABILITY_HELP: Record<Ability, string> = {
  immortality: 'Nothing can kill you but hunger and age.',
  potion: 'Your strength leaps, and then falls by 1 a turn.',
  speed: 'You cover two cells a move.',
  shield: 'Attackers are driven off.',
  purification: 'Everything beside you dies.',
}

/** The row of a species that an event or a report names. One that has been undone since is only a name. */
export function rowOf(species: Table, id: GameEvent['subject']): Species {
  const name = String(id)
  return species[kindNamed(species, name) - 1] ?? { ...NEUTRAL, id: name, label: name, form: 'animal', symbol: '' }
}

export function capitalise(text: string): string {
  return text[0].toUpperCase() + text.slice(1)
}

/** Such as "An antelope got away from you", with no full stop. */
export function sentenceOf({ type, subject, object }: GameEvent, species: Table): string {
  const words = [nameOf(species, subject), PHRASES[type as Happening]]
  if (object !== undefined) words.push(nameOf(species, object))
  return capitalise(words.join(' '))
}

/** The human's own events, and the deaths of tame animals, as sentences. */
export function ownNews(events: readonly GameEvent[], species: Table): string {
  const isLoss = ({ type, subject, object }: GameEvent): boolean =>
    ['killed', 'starved', 'froze'].includes(type) && rowOf(species, object ?? subject).tame
  const own = events.filter((event) => (event.urgent ? event.type !== 'died' : isLoss(event)))
  return [...new Set(own.map((event) => `${sentenceOf(event, species)}.`))].join(' ')
}

/** What ended the human's life, if these events hold his death by anything but the eraser. */
export function causeOfDeath(events: readonly GameEvent[]): GameEvent | undefined {
  return events.find(({ type, subject, object }) =>
    ['starved', 'aged'].includes(type)
      ? subject === 'human'
      : object === 'human' && ['killed', 'poisoned', 'burned'].includes(type),
  )
}

/** Whether the player should be warned that one of the flock needs to graze. */
export function isStarving({ energy = Infinity }: OrganismReport): boolean {
  return energy <= STARVING_AT
}

export function describeAbility({ abilityTurns, cooldownTurns }: EcosystemHud): string {
  if (abilityTurns > 0) return `${pluralize(abilityTurns, 'turn')} left`
  return cooldownTurns > 0 ? `ready in ${cooldownTurns}` : 'ready'
}

/** Such as "Winter 2 comes in 9 turns, and lasts 40. Your flock is 6.", or nothing in a world with neither. */
export function describeYear({ forecast, flock }: EcosystemHud): string {
  return [forecast && describeForecast(forecast), flock && `Your flock is ${flock.members.length}.`]
    .filter(Boolean)
    .join(' ')
}

/** What a player who sees the board knows at a glance. */
export function describeSurroundings({ human, ways }: EcosystemHud, species: Table): string {
  if (!human) return ''
  const notable = ways
    .filter(({ kind, isDeadly }) => kind || isDeadly)
    .map(({ direction, kind, isDeadly }) => {
      return `${capitalise(direction)}: ${kind ? nameOf(species, kind) : 'empty'}${isDeadly ? ', deadly' : ''}.`
    })
  return `You are at ${human.x}, ${human.y}. ${notable.join(' ') || 'Nothing is beside you.'}`
}

/** What sets a species apart, from its traits, so that it stays true however they are tuned. */
export function describeSpecies(row: Species, species: Table): string {
  const listed = (verb: string, list: string): string | false => {
    const names = namesIn(list).map((name) =>
      rowOf(species, name).form === 'human' ? 'you' : rowOf(species, name).label.toLowerCase(),
    )
    return names.length > 0 && `${verb} ${names.join(', ')}.`
  }
  const percent = (chance: number): string => `${Math.round(100 * chance)}%`
  const sentences = [
    row.form === 'human' && 'You.',
    row.tame && 'Near you, it joins your flock.',
    row.nourishment > 0 && `Feeds you for ${pluralize(row.nourishment, 'turn')}.`,
    row.winterPack > 0 && 'More come with each winter.',
    row.poisonous && 'Deadly to eat.',
    row.burns && 'Deadly to stand beside.',
    row.strengthGain > 0 && `Its eater gains ${row.strengthGain} strength.`,
    listed('Heads for', row.seeks),
    listed('Runs from', row.flees),
    row.avoidsStronger && 'Never steps onto anything stronger.',
    listed('Keeps off', row.avoids),
    listed('Immune to', row.immuneTo),
    row.jump > 1 && `Leaps ${row.jump} cells.`,
    row.restChance > 0 && `Rests ${percent(row.restChance)} of the time.`,
    row.escapeChance > 0 && `Escapes ${percent(row.escapeChance)} of its fights.`,
    row.repelsBelow > 0 && `Turns back anything weaker than ${row.repelsBelow}.`,
    row.spreadTries > 1 && `Tries to spread ${row.spreadTries} times a turn.`,
    row.frostChance > 0 && `Each turn of winter kills ${percent(row.frostChance)}.`,
    row.lifespan > 0 && `Lives up to ${pluralize(row.lifespan, 'turn')}.`,
  ]
  const plain =
    row.form === 'plant' ? 'Harmless food.' : row.diet === 'plants' ? 'Wanders and grazes.' : 'A hunter with no tricks.'
  return sentences.filter(Boolean).join(' ') || plain
}

function nameOf(species: Table, id: GameEvent['subject']): string {
  const { form, label } = rowOf(species, id)
  if (form === 'human') return 'you'
  const name = label.toLowerCase()
  return form === 'animal' ? `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}` : name
}
