import { addComponent, removeComponent } from 'bitecs'
import { countEntities, despawn, emitUrgent, query, Random, spawn } from 'myriad-arcade/engine'
import { setUpServe } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import { layBricks } from '../grid.ts'
import { paddleX } from '../paddle.ts'
import { combineTraits, NO_TRAITS, PERKS, type Traits } from './perks.ts'
import { bonusesOf } from './scoring.ts'
import { perksHeld, wallEntity } from './state.ts'
import { drawWall, WALLS_IN_RUN } from './walls.ts'

export const OFFERS = 3

/** The sum of the perks held, and of the pace that the run has reached. */
export function traitsOf(world: BreakoutWorld): Traits {
  const id = wallEntity(world)
  if (id === undefined) return NO_TRAITS
  const pace = { ballSpeed: 1 + world.config.run.speedPerWall * (world.components.wall.number[id] - 1) }
  return combineTraits([pace, ...perksHeld(world).map((kind) => PERKS[kind].traits)])
}

export function startWall(world: BreakoutWorld, dice: number, number: number): void {
  spawn(world, { wall: { dice, number } })
  world.traits = traitsOf(world)
  world.values.combo = world.values.ticksWithoutHit = 0
  for (let nets = countEntities(world, [world.components.net]); nets < world.traits.nets; nets++)
    spawn(world, { net: {} })
  const kinds = drawWall(dice, number, world.traits.explosives)
  layBricks(world, (cell) => kinds[cell])
  setUpServe(world)
}

/** Pays the bonuses, and offers perks if another wall follows. Gives whether one does. */
export function finishWall(world: BreakoutWorld, id: number): boolean {
  const { wall, cleared } = world.components
  const { timeBonus, cleanBonus } = bonusesOf(world, id)
  world.values.score += timeBonus + cleanBonus
  addComponent(world, id, cleared)
  if (wall.number[id] === WALLS_IN_RUN) return false
  const held = perksHeld(world)
  const kinds = [...PERKS.keys()]
  new Random(`${wall.dice[id]}/perks/${wall.number[id]}`).shuffle(kinds)
  for (const kind of kinds.filter((each) => !held.includes(each)).slice(0, OFFERS))
    spawn(world, { perk: { kind }, offered: {} })
  return true
}

/** Keeps one offer, counted from 0, and drops the rest. False if there is no such offer. */
export function pickPerk(world: BreakoutWorld, place: number): boolean {
  const { perk, offered } = world.components
  const offers = query(world, [perk, offered])
  if (place >= offers.length) return false
  const { name, traits } = PERKS[perk.kind[offers[place]]]
  for (const id of offers) {
    if (id === offers[place]) removeComponent(world, id, offered)
    else despawn(world, id)
  }
  world.values.lives = Math.max(1, world.values.lives + (traits.lives ?? 0))
  emitUrgent(world, 'perk', paddleX(world), world.layout.paddleTop, name)
  return true
}
