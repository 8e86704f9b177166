import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { pluralize, query } from 'myriad-arcade/engine'
import { type EcosystemWorld, NOBODY } from '../components.ts'
import type { Ability } from '../config.ts'
import { report } from '../happenings.ts'
import { forgetRemoved, lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { EMPTY, HUMAN } from '../species.ts'

/** The state that each ability puts the human in. All but `immortal`, which is one of the values, are components. */
const STATES = {
  immortality: 'immortal',
  potion: 'boosted',
  speed: 'sprinting',
  shield: 'shielded',
  purification: 'purifying',
} as const satisfies Record<Ability, string>

type State = Exclude<(typeof STATES)[Ability], 'immortal'>

const TIMED: State[] = ['boosted', 'sprinting', 'shielded', 'purifying']
/** These help only a move, so the turn that he spends in starting them does not count. */
const STARTS_NEXT_TURN: State[] = ['boosted', 'sprinting']

export function isImmortal(world: EcosystemWorld, kind: number): boolean {
  return kind === HUMAN && world.values.immortalTurns > 0
}

export function humanIs(world: EcosystemWorld, state: State): boolean {
  return world.human !== NOBODY && hasComponent(world, world.human, world.components[state])
}

/** The turns that the human's ability has left. */
export function abilityTurns(world: EcosystemWorld): number {
  const state = STATES[world.config.ability]
  if (state === 'immortal') return world.values.immortalTurns
  return humanIs(world, state) ? world.components[state].turns[world.human] : 0
}

/** How long the ability would last if he used it now. */
export function abilityLength(world: EcosystemWorld): number {
  const { config, components, human } = world
  if (config.ability === 'speed') return config.speed.turns + config.speed.fadingTurns
  if (config.ability !== 'potion') return config[config.ability].turns
  if (human === NOBODY) return 0
  const own = organismsIn(world).strengthAt(components.organism.cell[human]) - components.boosted.turns[human]
  return Math.max(0, config.potion.strength - own)
}

export function abilityName({ ability }: { ability: Ability }): string {
  return ability[0].toUpperCase() + ability.slice(1)
}

/** Starts the ability of a human who is invoking it, or says why it cannot start. Then the purifying clear their ground. */
export function abilities(world: EcosystemWorld): void {
  const { human, components } = world
  if (human !== NOBODY && hasComponent(world, human, components.invoking)) {
    world.reply = refusalOf(world)
    if (world.reply === '') start(world)
  }
  purify(world)
  // The purified are gone before the turn's order is drawn up, and so throw no dice.
  forgetRemoved(world)
}

function refusalOf(world: EcosystemWorld): string {
  const name = abilityName(world.config)
  const { cooldownTurns } = world.values
  if (abilityTurns(world) > 0) return `${name} was on already.`
  // This turn counts towards the wait.
  if (cooldownTurns === 1) return `${name} was still recovering. It is ready now.`
  if (cooldownTurns > 0) return `${name} is still recovering: it is ready in ${pluralize(cooldownTurns - 1, 'turn')}.`
  if (abilityLength(world) > 0) return ''
  return world.config.ability === 'potion' ? 'You are as strong as the potion already.' : `${name} lasts no turns here.`
}

function start(world: EcosystemWorld): void {
  const { human, components } = world
  const state = STATES[world.config.ability]
  const turns = abilityLength(world)
  report(world, state, components.organism.cell[human], HUMAN)
  if (state === 'immortal') {
    world.values.immortalTurns = turns
    return
  }
  addComponent(world, human, components[state])
  // `countDown` takes one off at the end of this very turn.
  components[state].turns[human] = turns + Number(STARTS_NEXT_TURN.includes(state))
}

/** Whoever is purifying kills all beside it: when the turn begins, and again where the human steps. */
export function purify(world: EcosystemWorld): void {
  const { board } = world
  const { organism, purifying } = world.components
  for (const id of query(world, [organism, purifying])) {
    lineUp(world)
    if (board.occupants[organism.cell[id]] !== id) continue
    for (const cell of board.neighboursOf(organism.cell[id])) {
      if (board.kinds[cell] === EMPTY) continue
      report(world, 'purified', cell, organism.kind[id], board.kinds[cell])
      organismsIn(world).removeAt(cell)
    }
  }
}

/** Ends the turn: orders lapse and states run down, and the human's score grows and his ability recovers. */
export function countDown(world: EcosystemWorld): void {
  const { values, components } = world
  const wasOn = values.immortalTurns > 0 || abilityTurns(world) > 0
  for (const order of [components.heading, components.invoking, components.slaughtering]) {
    for (const id of query(world, [order])) removeComponent(world, id, order)
  }
  for (const name of TIMED) {
    const state = components[name]
    for (const id of query(world, [state])) {
      state.turns[id] = Math.max(0, state.turns[id] - 1)
      if (state.turns[id] === 0) removeComponent(world, id, state)
    }
  }
  if (world.human === NOBODY) return
  values.turnsSurvived++
  if (values.immortalTurns > 0) values.immortalTurns--
  if (wasOn && values.immortalTurns + abilityTurns(world) === 0)
    values.cooldownTurns = world.config.immortality.cooldown
  else if (!wasOn && values.cooldownTurns > 0) values.cooldownTurns--
}
