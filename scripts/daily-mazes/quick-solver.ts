// The puzzle rules again, on positions packed into two integers, because a search solves millions of boards.
// It takes up to three clones and three ghosts on up to 255 cells. The game's own solver checks each board that is kept.
import { grid } from 'myriad-arcade/engine'
import { EXIT, NO_CELL, PASSIVE_CLONE, SHUT_DOOR, SOLID } from '../../src/games/maze/board.ts'
import type { MazeMap } from '../../src/games/maze/level.ts'
import { piecesOf, terrainOf } from '../../src/games/maze/pieces.ts'
import { chaseStep, patrolStep, STAY } from '../../src/games/maze/steps.ts'

/** A shortest win. */
export interface Win {
  moves: number
  switches: number
  waits: number
}

/** More than this would make the game slow to prove the par as the level opens. */
const MAX_POSITIONS = 6000
const NOBODY = 255
const SLOTS = 1 << 14
const [STEP, SWITCH, WAIT] = [0, 1, 2]

/** A byte each: the active clone, two resting ones, and two bits for each patrol's heading. */
const clonesAt = new Int32Array(MAX_POSITIONS + 8)
/** A byte for each ghost's cell. */
const ghostsAt = new Int32Array(clonesAt.length)
const parentOf = new Int32Array(clonesAt.length)
const actionOf = new Uint8Array(clonesAt.length)
const depthOf = new Uint8Array(clonesAt.length)
/** A hash table of places in those arrays, from 1. */
const slots = new Uint16Array(SLOTS)
let count = 0

/** Undefined if no win takes `maxMoves` or fewer, and `unknown` if there are too many positions to tell. */
export function quickWin(map: MazeMap, maxMoves: number): Win | undefined | 'unknown' {
  const { clones, patrols, chasers, plates, doors } = piecesOf(map)
  const obstacles = terrainOf(map)
  const board = { width: map.width, height: map.height, obstacles }
  const offsets = [-map.width, 1, map.width, -1]
  const walkers = [...patrols.map(({ cell }) => cell), ...chasers]
  const emblemsAt = new Uint8Array(NOBODY + 1)
  for (const { cell, emblem } of plates) emblemsAt[cell] = 1 << emblem

  slots.fill(0)
  count = 0
  for (const active of clones) {
    const [one = NOBODY, other = NOBODY] = clones.filter((cell) => cell !== active)
    const headings = patrols.reduce((bits, { heading }, index) => bits | (heading << (2 * index)), 0)
    const ghosts = walkers.reduce((bytes, cell, index) => bytes | (cell << (8 * index)), 0)
    add(active, one, other, headings, ghosts, NO_CELL, STEP)
  }

  for (let now = 0; now < count && depthOf[now] < maxMoves; now++) {
    if (count > MAX_POSITIONS) return 'unknown'
    const active = clonesAt[now] & 255
    const one = (clonesAt[now] >> 8) & 255
    const other = (clonesAt[now] >> 16) & 255
    const ghosts = ghostsAt[now]
    const held = emblemsAt[active] | emblemsAt[one] | emblemsAt[other]
    for (const { cell, emblem } of doors) {
      const isOpen = held & (1 << emblem) || cell === active || holds(ghosts, cell)
      obstacles[cell] = isOpen ? 0 : SHUT_DOOR
    }
    if (one !== NOBODY) obstacles[one] = PASSIVE_CLONE
    if (other !== NOBODY) obstacles[other] = PASSIVE_CLONE

    let headings = 0
    let moved = 0
    let movedAfterSwitch = 0
    for (let index = 0; index < walkers.length; index++) {
      const cell = (ghosts >> (8 * index)) & 255
      const heading = (clonesAt[now] >> (24 + 2 * index)) & 3
      const isPatrol = index < patrols.length
      const step = isPatrol ? patrolStep(board, cell, heading) : chaseStep(board, cell, active)
      const target = step === STAY ? cell : cell + offsets[step]
      if (isPatrol) headings |= (step === STAY ? heading : step) << (2 * index)
      moved |= target << (8 * index)
      movedAfterSwitch |= (target === active ? cell : target) << (8 * index)
    }

    if (!holds(moved, active)) add(active, one, other, headings, moved, now, WAIT)
    for (let direction = 0; direction < grid.STEP_X.length; direction++) {
      const cell = active + offsets[direction]
      if (obstacles[cell] & EXIT) return winAfter(now)
      if (obstacles[cell] & SOLID || holds(ghosts, cell) || holds(moved, cell)) continue
      add(cell, one, other, headings, moved, now, STEP)
    }
    if (one !== NOBODY) {
      add(one, active, other, headings, movedAfterSwitch, now, SWITCH)
      obstacles[one] = 0
    }
    if (other !== NOBODY) {
      add(other, active, one, headings, movedAfterSwitch, now, SWITCH)
      obstacles[other] = 0
    }
  }
  return undefined
}

/** An unused byte is cell 0, a corner, where nothing ever stands. */
function holds(ghosts: number, cell: number): boolean {
  return (ghosts & 255) === cell || ((ghosts >> 8) & 255) === cell || ghosts >> 16 === cell
}

function add(
  active: number,
  one: number,
  other: number,
  headings: number,
  ghosts: number,
  parent: number,
  action: number,
): void {
  const clones = active | (Math.min(one, other) << 8) | (Math.max(one, other) << 16) | (headings << 24)
  let slot = Math.imul(clones ^ Math.imul(ghosts, 0x85ebca6b), 0x9e3779b1) >>> 18
  for (; slots[slot] !== 0; slot = (slot + 1) % SLOTS) {
    if (clonesAt[slots[slot] - 1] === clones && ghostsAt[slots[slot] - 1] === ghosts) return
  }
  clonesAt[count] = clones
  ghostsAt[count] = ghosts
  parentOf[count] = parent
  actionOf[count] = action
  depthOf[count] = parent === NO_CELL ? 0 : depthOf[parent] + 1
  slots[slot] = ++count
}

function winAfter(last: number): Win {
  const win = { moves: depthOf[last] + 1, switches: 0, waits: 0 }
  for (let at = last; at !== NO_CELL; at = parentOf[at]) {
    if (actionOf[at] === SWITCH) win.switches++
    if (actionOf[at] === WAIT) win.waits++
  }
  return win
}
