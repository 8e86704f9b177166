import { type EcosystemWorld, NOBODY } from '../components.ts'
import { report } from '../organisms.ts'
import { HUMAN } from '../species.ts'

export function isImmortal(world: EcosystemWorld, kind: number): boolean {
  return kind === HUMAN && world.values.immortalTurns > 0
}

/** Starts Immortality, if there is a human and it is ready. */
export function activateImmortality(world: EcosystemWorld): void {
  const { values, human } = world
  if (human === NOBODY || values.immortalTurns > 0 || values.cooldownTurns > 0) return
  values.immortalTurns = world.config.immortality.turns
  if (values.immortalTurns > 0) report(world, 'immortal', world.components.organism.cell[human], HUMAN)
}

/** Ends the human's turn: his order lapses, his score grows, and Immortality or its cooldown runs down. */
export function countDown(world: EcosystemWorld): void {
  const { values } = world
  world.humanStep = 0
  if (world.human === NOBODY) return
  values.turnsSurvived++
  if (values.immortalTurns > 0) {
    values.immortalTurns--
    if (values.immortalTurns === 0) values.cooldownTurns = world.config.immortality.cooldown
  } else if (values.cooldownTurns > 0) {
    values.cooldownTurns--
  }
}
