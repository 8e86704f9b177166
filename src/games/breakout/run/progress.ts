import { addComponent, removeComponent } from 'bitecs'
import { countEntities, despawn, emitUrgent, query, Random, spawn } from 'myriad-arcade/engine'
import { setUpServe } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import type { BreakoutConfig } from '../config.ts'
import { layBricks } from '../grid.ts'
import { KINDS, RAINBOW, TILE } from '../kinds.ts'
import { layOut, subdivide } from '../layout.ts'
import { paddleX } from '../paddle.ts'
import { combineTraits, FIRST_RANKED, NO_TRAITS, PERKS, type Traits } from './perks.ts'
import { UNLOCKS } from './ranked-perks.ts'
import { bonusesOf } from './scoring.ts'
import { perksHeld, wallEntity } from './state.ts'
import { drawWall, enlargeWall, layersOf, RUN_WALL, scaleOf, WALLS_IN_RUN } from './walls.ts'

/** The sum of the perks held, and of the pace that the run has reached. */
export function traitsOf(world: BreakoutWorld): Traits {
  const id = wallEntity(world)
  if (id === undefined) return NO_TRAITS
  const pace = { ballSpeed: 1 + world.config.run.speedPerWall * (world.components.wall.number[id] - 1) }
  return combineTraits([pace, ...perksHeld(world).map((kind) => PERKS[kind].traits)])
}

/** Sizes the bricks and their grid for the wall in play, in a run whose walls grow. */
export function fitLayout(world: BreakoutWorld): void {
  const { config, grid } = world
  const id = wallEntity(world)
  if (id === undefined) return
  const scale = scaleOf(config.run.lastScale, world.components.wall.number[id])
  if (scale === world.layout.scale) return
  world.layout = subdivide(layOut(config, { ...RUN_WALL, drawn: true }), scale)
  grid.tiles = new Uint8Array(world.layout.columns * world.layout.rows)
  grid.ids = new Int32Array(grid.tiles.length)
}

export function startRun(world: BreakoutWorld): void {
  if (world.config.run.ranked) spawn(world, { perk: { kind: FIRST_RANKED }, trigger: {} })
  startWall(world, world.random.bits(), 1)
}

export function startWall(world: BreakoutWorld, dice: number, number: number): void {
  const { trigger } = world.components
  spawn(world, { wall: { dice, number } })
  fitLayout(world)
  for (const id of query(world, [trigger])) trigger.fired[id] = 0
  world.traits = traitsOf(world)
  world.values.combo = world.values.ticksWithoutHit = 0
  for (let nets = countEntities(world, [world.components.net]); nets < world.traits.nets; nets++)
    spawn(world, { net: {} })
  const drawn = drawWall(dice, number, world.traits.explosives)
  const kinds = world.layout.scale > 1 ? enlargeWall(drawn, world.layout.wall) : drawn
  const { lastHits } = world.config.run
  const isLayered = (kind: number): boolean => lastHits > 1 && (RAINBOW.includes(kind) || KINDS[kind].hits > 1)
  layBricks(
    world,
    (cell) => (isLayered(kinds[cell]) ? TILE.layered : kinds[cell]),
    (cell) =>
      Math.min(lastHits, layersOf(lastHits, number, world.layout.wall, cell) + (KINDS[kinds[cell]].hits > 1 ? 2 : 0)),
  )
  setUpServe(world)
}

/** Pays the bonuses, and offers perks if another wall follows. Gives whether one does. */
export function finishWall(world: BreakoutWorld, id: number): boolean {
  const { wall, cleared } = world.components
  const { timeBonus, cleanBonus } = bonusesOf(world, id)
  world.values.score += timeBonus + cleanBonus
  addComponent(world, id, cleared)
  if (wall.number[id] === WALLS_IN_RUN) return false
  for (const kind of dealOffers(world.config.run, perksHeld(world), `${wall.dice[id]}/perks/${wall.number[id]}`))
    spawn(world, { perk: { kind }, offered: {} })
  return true
}

/** Keeps one offer, counted from 0, and drops the rest. False if there is no such offer. */
export function pickPerk(world: BreakoutWorld, place: number): boolean {
  const { perk, offered } = world.components
  const offers = query(world, [perk, offered])
  if (place >= offers.length) return false
  const kind = perk.kind[offers[place]]
  const { name, traits, rank = 1 } = PERKS[kind]
  const rankBelow = rank > 1 ? query(world, [perk]).find((id) => perk.kind[id] === kind - 1) : undefined
  if (rankBelow !== undefined) perk.kind[rankBelow] = kind
  else if (PERKS[kind].trigger) addComponent(world, offers[place], world.components.trigger)
  for (const id of offers) {
    if (id === offers[place] && rankBelow === undefined) removeComponent(world, id, offered)
    else despawn(world, id)
  }
  world.values.lives = Math.max(1, world.values.lives + (traits.lives ?? 0))
  emitUrgent(world, 'perk', paddleX(world), world.layout.paddleTop, name)
  return true
}

export const OFFERS = 3

/** The perks to choose from. They have dice of their own, so one seed gives two players with one build the same offers. */
export function dealOffers(run: BreakoutConfig['run'], held: number[], seed: string): number[] {
  const kinds = [...PERKS.keys()].filter((kind) => kind >= FIRST_RANKED === run.ranked)
  new Random(seed).shuffle(kinds)
  const hasRoom = held.length < run.slots
  if (!run.ranked) return kinds.filter((kind) => hasRoom && !held.includes(kind)).slice(0, OFFERS)

  const firstLocked = UNLOCKS.findIndex(({ name }) => name === run.lockedFrom)
  const locked = firstLocked < 0 ? [] : UNLOCKS.slice(firstLocked)
  const causes = ['hit', 'return', ...held.map((kind) => PERKS[kind].gives)]
  const upgrades = kinds.filter((kind) => PERKS[kind].rank !== 1 && held.includes(kind - 1))
  const fresh = kinds.filter((kind) => {
    const { name, rank, needs = 'hit' } = PERKS[kind]
    const isTaken = [...locked, ...held.map((other) => PERKS[other])].some((other) => other.name === name)
    return hasRoom && rank === 1 && !isTaken && causes.includes(needs)
  })
  // One upgrade is always on offer, so that a player can keep a slot free for the perk that a build wants.
  return [...upgrades.slice(0, Math.max(1, OFFERS - fresh.length)), ...fresh].slice(0, OFFERS)
}
