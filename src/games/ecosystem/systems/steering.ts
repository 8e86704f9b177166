import { perWorld } from 'myriad-arcade/engine'
import { NO_CELL, pickDirection } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { organismsIn } from '../organisms.ts'
import { EDGE, EMPTY } from '../species.ts'
import { isEmptySet, type KindSet, NEVER } from '../traits.ts'

/** Notes where everything stands, if anybody will seek or flee by it this turn. */
export function takeScent(world: EcosystemWorld): void {
  const { counts, traits, scent } = world
  const followed: KindSet[] = []
  for (let kind = 1; kind <= traits.species.length; kind++) {
    if (counts[kind] === 0 || traits.looksAround[kind] === 0) continue
    for (const set of [traits.flees[kind], traits.seeks[kind]]) if (hasLiving(set, counts)) followed.push(set)
  }
  scent.take(followed)
}

function hasLiving(set: KindSet, counts: Int32Array): boolean {
  if (isEmptySet(set)) return false
  for (let kind = set.indexOf(1); kind !== -1; kind = set.indexOf(1, kind + 1)) if (counts[kind] > 0) return true
  return false
}

export const steeringIn = perWorld((world: EcosystemWorld) => {
  const { board, traits, scent } = world
  const { strengthAt } = organismsIn(world)

  /** Where the animal at `from` tries to go, or `NO_CELL`. */
  function chooseCell(kind: number, from: number): number {
    const restChance = traits.restChance[kind]
    if (restChance !== NEVER && world.random.chance(restChance)) return NO_CELL
    if (traits.looksAround[kind] === 1) return chooseWithCare(kind, from)
    return board.randomCellAt(traits.jump[kind], from, world.random)
  }

  function chooseWithCare(kind: number, from: number): number {
    const towardsDanger = scent.follow(from, traits.flees[kind], traits.sight[kind])
    const towardsFood = towardsDanger === 0 ? scent.follow(from, traits.seeks[kind], traits.sight[kind]) : 0
    // A leap is cut short so as to land on what it seeks.
    const distance = towardsFood === 0 ? traits.jump[kind] : Math.min(traits.jump[kind], scent.distance)
    const isWary = traits.avoidsStronger[kind] === 1 || !isEmptySet(traits.avoids[kind])
    if (!isWary && towardsDanger === 0 && towardsFood === 0) return board.randomCellAt(distance, from, world.random)

    const steps = board.stepsFrom(from, distance)
    const open = openDirections(kind, from, steps)
    const best = open & (towardsDanger === 0 ? towardsFood : ~towardsDanger)
    return open === 0 ? NO_CELL : from + steps[pickDirection(best || open, world.random)]
  }

  /** The set of directions that stay on the board and land on nothing that the animal avoids. */
  function openDirections(kind: number, from: number, steps: Int32Array): number {
    const { kinds } = board
    const avoided = traits.avoids[kind]
    const strength = traits.avoidsStronger[kind] === 1 ? strengthAt(from) : -1
    let open = 0
    for (let direction = 0; direction < steps.length; direction++) {
      const cell = from + steps[direction]
      const other = kinds[cell]
      if (other === EDGE || avoided[other] === 1) continue
      if (other === EMPTY || strength === -1 || strengthAt(cell) <= strength) open |= 1 << direction
    }
    return open
  }

  return { chooseCell }
})
