import { type Commands, emit, grid, InputError, type Outcome } from 'myriad-arcade/engine'
import { contentsAt, playerOf, playersOf } from './board.ts'
import { FULL_TURN, type MonsterWorld, WALL } from './components.ts'
import { huntersOf } from './hunter.ts'
import { alert, scare } from './systems/hunt.ts'
import { pickUpFlare } from './systems/light.ts'
import { remember } from './systems/remember.ts'

export const MOVES = ['left', 'right', 'forward'] as const
export type Move = (typeof MOVES)[number]

/** Quarter turns clockwise. */
export const TURN: Record<Move, number> = { left: -1, right: 1, forward: 0 }

export const commands: Commands<MonsterWorld> = {
  left: { run: (world) => act(world, 'left') },
  right: { run: (world) => act(world, 'right') },
  forward: { run: (world) => act(world, 'forward') },
  wait: withHunter('wait', (world) => intend(world, FULL_TURN, 0)),
  lamp: withHunter('lamp', switchLamp),
  flare: withHunter('flare', lightFlare),
}

function withHunter(name: string, run: (world: MonsterWorld) => Outcome): Commands<MonsterWorld>[string] {
  return {
    run,
    isListed: (world) => world.config.hunter,
    check(world): boolean {
      if (world.config.hunter) return true
      throw new InputError(`"${name}" needs a game with the hunter. Use the preset stalker, or set hunter=true.`)
    },
  }
}

/** It takes no time, but even a flash tells the hunter where the player is. */
function switchLamp(world: MonsterWorld): Outcome {
  const { values } = world
  const { x, y } = playerOf(world)
  values.isDark = !values.isDark
  emit(world, values.isDark ? 'lampDark' : 'lampBright', x, y)
  if (!values.isDark && values.flareMovesLeft === 0) for (const id of huntersOf(world)) alert(world, id)
  pickUpFlare(world)
  remember(world)
  return 'free'
}

/** Refused while one burns, so that a second press wastes nothing. */
function lightFlare(world: MonsterWorld): Outcome {
  const { values } = world
  const { x, y } = playerOf(world)
  if (values.flares === 0 || values.flareMovesLeft > 0) {
    emit(world, 'noFlare', x, y)
    return 'none'
  }
  values.flares--
  values.flareMovesLeft = world.config.flareMoves
  emit(world, 'flare', x, y)
  for (const id of huntersOf(world)) scare(world, id)
  remember(world)
  return 'free'
}

function act(world: MonsterWorld, move: Move): Outcome {
  const { x, y, facing } = playerOf(world)
  if (move === 'forward' && contentsAt(world, x + grid.STEP_X[facing], y + grid.STEP_Y[facing]) & WALL) {
    emit(world, 'bump', x, y, facing)
    return 'none'
  }
  return intend(world, TURN[move], move === 'forward' ? 1 : 0)
}

function intend(world: MonsterWorld, turn: number, step: number): Outcome {
  const { intent } = world.components
  for (const player of playersOf(world)) {
    intent.turn[player] = turn
    intent.step[player] = step
  }
  return 'turn'
}

/** The move that starts a step in `direction`. */
export function moveToward(facing: number, direction: number): Move {
  const turns = (direction - facing) & 3
  return turns === 0 ? 'forward' : turns === 3 ? 'left' : 'right'
}
