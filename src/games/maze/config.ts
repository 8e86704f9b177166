import * as z from 'zod'
import { choice, colour, decimal, flag, integer, phrase, section } from '../../engine/config/keys.ts'
import { MAX_ENTITIES, MAX_MAZE_SIDE } from '../../engine/limits.ts'
import { DEFAULT_COLOURS } from './colours.ts'

const GENERATED = 'Generated maze'

export const mazeConfig = z.strictObject({
  mode: choice('turns', ['turns', 'realtime'], {
    help: 'Whether ghosts move after each of your moves, or by the clock.',
  }),
  ticksPerSecond: decimal(3, [0.5, 60], { help: 'Ghost moves a second, in real time.', live: true }),
  stepsPerTick: integer(2, [1, 16], {
    help: 'The most steps you may take between ghost moves, in real time.',
    live: true,
  }),
  endless: flag(false, { help: 'Being caught only adds to catches, and never ends the game.', live: true }),
  ghostsThroughWalls: flag(true, { help: 'Ghosts drift through walls.', group: 'Ghosts', live: true }),
  extraGhosts: integer(0, [0, MAX_ENTITIES], {
    help: "Ghosts scattered over the floor, besides the map's own.",
    group: 'Ghosts',
  }),
  ghostClearance: integer(2, [0, 64], {
    help: 'Scattered ghosts start more than this many cells from every clone.',
    group: 'Ghosts',
  }),
  width: integer(31, [3, MAX_MAZE_SIDE], { help: 'Columns of the generated level.', group: GENERATED }),
  height: integer(21, [3, MAX_MAZE_SIDE], { help: 'Rows of the generated level.', group: GENERATED }),
  loopShare: decimal(0.15, [0, 1], { help: 'The share of inner walls opened to make loops.', group: GENERATED }),
  wallLayer: phrase('', {
    help: 'The layer of a Tiled map that holds its walls.',
    group: 'Imported maps',
    cosmetic: true,
  }),
  colors: section({
    active: colour(DEFAULT_COLOURS.active, { help: 'The clone you control.' }),
    passive: colour(DEFAULT_COLOURS.passive, { help: 'The other clones.' }),
    ghost: colour(DEFAULT_COLOURS.ghost, { help: 'Ghosts.' }),
    exit: colour(DEFAULT_COLOURS.exit, { help: 'Exits.' }),
    wall: colour(DEFAULT_COLOURS.wall, { help: 'Walls.' }),
    floor: colour(DEFAULT_COLOURS.floor, { help: 'The floor.' }),
  }),
})

export type MazeConfig = z.output<typeof mazeConfig>
