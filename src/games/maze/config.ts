import {
  choice,
  colour,
  decimal,
  flag,
  integer,
  MAX_ENTITIES,
  MAX_MAZE_SIDE,
  MAZE_IMPORT_KEYS,
  section,
} from 'myriad-arcade/engine'
import * as z from 'zod'
import { DEFAULT_COLOURS } from './colours.ts'

const GENERATED = 'Generated maze'

export const mazeConfig = z.strictObject({
  mode: choice('turns', ['turns', 'realtime'], {
    name: 'Turns or real time',
    help: 'Whether ghosts move after each of your moves, or by the clock.',
    words: 'clock timer pace action',
    tryFirst: 3,
  }),
  ticksPerSecond: decimal(3, [0.5, 60], {
    name: 'Ghost speed in real time',
    help: 'Ghost moves a second, in real time.',
    words: 'fast slow pace rate enemy',
    tryFirst: 4,
    live: true,
  }),
  stepsPerTick: integer(2, [1, 16], {
    name: 'Your speed in real time',
    help: 'The most steps you may take between ghost moves, in real time.',
    words: 'player fast slow run',
    live: true,
  }),
  endless: flag(false, {
    name: 'Play on when caught',
    help: 'Being caught only adds to catches, and never ends the game.',
    words: 'invincible immortal god easy practice cheat lives',
    tryFirst: 5,
    live: true,
  }),
  ghostsThroughWalls: flag(true, {
    help: 'Drifting ghosts pass through walls and shut doors.',
    words: 'solid block enemy easy',
    group: 'Ghosts',
    tryFirst: 2,
    live: true,
  }),
  extraGhosts: integer(0, [0, MAX_ENTITIES], {
    help: "Ghosts scattered over the floor, besides the map's own.",
    words: 'more number count enemies monsters difficulty hard',
    group: 'Ghosts',
    tryFirst: 1,
  }),
  ghostClearance: integer(2, [0, 64], {
    name: 'Safe distance at the start',
    help: 'Scattered ghosts start more than this many cells from every clone.',
    words: 'spawn gap radius near',
    group: 'Ghosts',
  }),
  width: integer(31, [3, MAX_MAZE_SIDE], {
    name: 'Maze width',
    help: 'Columns of the generated level.',
    words: 'size big small wide board',
    group: GENERATED,
  }),
  height: integer(21, [3, MAX_MAZE_SIDE], {
    name: 'Maze height',
    help: 'Rows of the generated level.',
    words: 'size big small tall board',
    group: GENERATED,
  }),
  loopShare: decimal(0.15, [0, 1], {
    name: 'Loops',
    help: 'The share of inner walls opened to make loops.',
    words: 'shortcuts paths routes dead ends',
    group: GENERATED,
  }),
  ...MAZE_IMPORT_KEYS,
  colors: section({
    active: colour(DEFAULT_COLOURS.active, { name: 'Your flame', help: 'The clone you control.', words: 'player' }),
    passive: colour(DEFAULT_COLOURS.passive, { name: 'Resting flames', help: 'The other clones.', words: 'parked' }),
    ghost: colour(DEFAULT_COLOURS.ghost, { help: 'Ghosts.', words: 'enemy' }),
    exit: colour(DEFAULT_COLOURS.exit, { help: 'Exits.', words: 'goal' }),
    wall: colour(DEFAULT_COLOURS.wall, { help: 'Walls.' }),
    floor: colour(DEFAULT_COLOURS.floor, { help: 'The floor.', words: 'background ground' }),
  }),
})

export type MazeConfig = z.output<typeof mazeConfig>
