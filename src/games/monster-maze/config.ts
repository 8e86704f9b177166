import * as z from 'zod'
import { decimal, flag, integer, phrase } from '../../engine/config/keys.ts'
import { MAX_ENTITIES, MAX_MAZE_SIDE } from '../../engine/limits.ts'

export const MAX_DEPTH = 1000

const MONSTERS = 'Monsters'
const SIGHT = 'Sight'
const SHUFFLE = 'The shuffle'
const GENERATED = 'Generated maze'

export const monsterMazeConfig = z.strictObject({
  lives: integer(6, [1, 1_000_000], { help: 'Lives at the start. They carry over from level to level.' }),
  endless: flag(false, { help: 'An encounter costs no life and moves only the player.', live: true }),
  ghosts: integer(2, [0, MAX_ENTITIES], { help: 'Ghosts in the maze.', group: MONSTERS }),
  zombies: integer(1, [0, MAX_ENTITIES], { help: 'Zombies in the maze.', group: MONSTERS }),
  ghostSpeed: integer(3, [1, 1_000_000], {
    help: 'Your moves for each jump of the ghosts.',
    group: MONSTERS,
    live: true,
  }),
  zombieSpeed: integer(3, [1, 1_000_000], {
    help: 'Your moves for each step of the zombies.',
    group: MONSTERS,
    live: true,
  }),
  ghostReach: integer(1, [0, 4], {
    help: 'A ghost this near you causes a shuffle. Ghosts always appear further away.',
    group: MONSTERS,
    live: true,
  }),
  forwardVision: integer(6, [1, 256], {
    help: 'Rows seen ahead. Half of one less, rounded down, are seen to each side.',
    group: SIGHT,
    live: true,
  }),
  rearVision: integer(3, [0, 256], { help: 'Rows seen behind.', group: SIGHT, live: true }),
  warningRadius: integer(3, [0, 16], {
    help: 'You are warned of a monster this near, seen or not.',
    group: SIGHT,
    live: true,
  }),
  radiusToExit: integer(5, [0, 2 * MAX_MAZE_SIDE], {
    help: 'You land further than this from the exit.',
    group: SHUFFLE,
  }),
  monsterClearance: integer(4, [0, 8], { help: 'Monsters land further than this from you.', group: SHUFFLE }),
  depth: integer(0, [0, MAX_DEPTH], {
    help: 'Sets the size, monsters and sight of the generated level, unless you do. 10 follows the campaign; 0 is off.',
    group: GENERATED,
  }),
  width: integer(21, [3, MAX_MAZE_SIDE], { help: 'Columns of the generated level.', group: GENERATED }),
  height: integer(15, [3, MAX_MAZE_SIDE], { help: 'Rows of the generated level.', group: GENERATED }),
  loopShare: decimal(0.3, [0, 1], { help: 'The share of inner walls opened to make loops.', group: GENERATED }),
  wallLayer: phrase('', {
    help: 'The layer of a Tiled map that holds its walls.',
    group: 'Imported maps',
    cosmetic: true,
  }),
})

export type MonsterMazeConfig = z.output<typeof monsterMazeConfig>
