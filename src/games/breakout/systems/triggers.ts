import { emit, grid, query, spawn } from 'myriad-arcade/engine'
import { addBall, sharpen, speedOf, turn } from '../balls.ts'
import { emitAtBrick, hitBrick } from '../bricks.ts'
import type { BreakoutWorld } from '../components.ts'
import { isBreakable } from '../kinds.ts'
import { cellsAround, clamp, lastColumn, lastRow } from '../layout.ts'
import { ballsOf, markedBall } from '../queries.ts'
import { charge, chargeAtBrick } from '../run/charge.ts'
import { PERKS } from '../run/perks.ts'
import type { Effect } from '../run/ranked-perks.ts'

/** These bound the pace of a chain that feeds itself, and make two sources of an effect better than one. */
const RECHARGE_TICKS: Record<Effect, number> = { split: 2, blast: 10, strike: 11, bolt: 3 }
/** The bricks that a strike cuts from a column, before the wall is subdivided. */
const STRIKE_DEPTH = 3.5
const STRIKE_HITS = 7
const BLAST_HITS = 4
/** Against the marked ball, which stands out the more for it. */
const SPARE_SPEED = 0.7
const WIDEST_SPLIT_SLOPE = 1.4
const BOLT_SPACING = 1.5

/** Fires each perk that has counted enough causes and has recharged. Its effect may charge other perks. */
export function triggers(world: BreakoutWorld): void {
  if (!world.isRun) return
  const { perk, trigger } = world.components
  for (const id of query(world, [perk, trigger])) {
    const row = PERKS[perk.kind[id]]?.trigger
    if (trigger.readyIn[id] > 0) trigger.readyIn[id]--
    if (!row || trigger.readyIn[id] > 0 || trigger.charge[id] < row.every) continue
    trigger.charge[id] -= row.every
    trigger.readyIn[id] = RECHARGE_TICKS[row.effect]
    trigger.fired[id]++
    EFFECTS[row.effect](world, trigger.x[id], trigger.y[id], row.times)
  }
}

const EFFECTS = { split, blast, strike, bolt }

/** New balls fan out upward from the nearest one, since the place itself may have no room for a ball. */
function split(world: BreakoutWorld, x: number, y: number, times: number): void {
  const { position, velocity } = world.components
  const balls = ballsOf(world)
  const count = Math.min(times, world.config.run.maxBalls - balls.length)
  if (count <= 0 || balls.length === 0) return
  const distanceTo = (id: number): number => Math.abs(position.x[id] - x) + Math.abs(position.y[id] - y)
  const parent = balls.reduce((one, other) => (distanceTo(other) < distanceTo(one) ? other : one))
  if (speedOf(world, parent) === 0) return
  emit(world, 'split', position.x[parent], position.y[parent])
  for (let made = 0; made < count; made++) {
    const id = addBall(world, position.x[parent], position.y[parent])
    velocity.y[id] = speedOf(world, parent) * (parent === markedBall(world) ? SPARE_SPEED : 1)
    turn(world, id, world.random.between(-WIDEST_SPLIT_SLOPE, WIDEST_SPLIT_SLOPE), -1)
    sharpen(world, id)
    charge(world, 'split', position.x[id], position.y[id])
  }
}

/** It is round, unlike that of an explosive brick. */
function blast(world: BreakoutWorld, x: number, y: number): void {
  const { layout, config, traits } = world
  const reach = config.blastRadius + traits.blastRadius
  const [column, row] = [Math.max(0, lastColumn(layout, x)), Math.max(0, lastRow(layout, y))]
  emit(world, 'blast', x, y, reach)
  for (const cell of cellsAround(layout, grid.cellAt(layout.wall, column, row), reach)) {
    const [dx, dy] = [grid.xOf(layout.wall, cell) - column, grid.yOf(layout.wall, cell) - row]
    if (dx * dx + dy * dy <= reach * (reach + 1) && isBreakable(world.grid.tiles[cell]))
      hitBrick(world, cell, BLAST_HITS)
  }
  charge(world, 'blast', x, y)
}

/** Lightning finds a brick at random, and cuts down its column. */
function strike(world: BreakoutWorld): void {
  const { tiles, standing } = world.grid
  const { columns, scale } = world.layout
  if (standing === 0) return
  let top = world.random.below(tiles.length)
  while (!isBreakable(tiles[top])) top = (top + 1) % tiles.length
  emitAtBrick(world, 'strike', top)
  const end = Math.min(tiles.length, top + Math.round(STRIKE_DEPTH * scale) * columns)
  for (let cell = top; cell < end; cell += columns) if (isBreakable(tiles[cell])) hitBrick(world, cell, STRIKE_HITS)
  chargeAtBrick(world, 'strike', top)
}

/** Side by side. A bolt charges perks when it hits. */
function bolt(world: BreakoutWorld, x: number, y: number, times: number): void {
  const { layout, config } = world
  for (let place = 0; place < times; place++) {
    const from = { x: clamp(x + (place - (times - 1) / 2) * BOLT_SPACING * layout.pitchX, 0, config.width), y }
    spawn(world, { position: from, previous: from, bolt: {} })
  }
}
