import { decimal, flag, integer, MAX_ENTITIES, MAX_MAZE_SIDE, MAZE_IMPORT_KEYS } from 'myriad-arcade/engine'
import * as z from 'zod'

export const MAX_DEPTH = 1000

const MONSTERS = 'Monsters'
const SIGHT = 'Sight'
const SHUFFLE = 'The shuffle'
const GENERATED = 'Generated maze'

export const monsterMazeConfig = z.strictObject({
  lives: integer(6, [1, 1_000_000], {
    help: 'Lives at the start. They carry over from level to level.',
    words: 'health lamps tries easier harder',
    tryFirst: 5,
  }),
  endless: flag(false, {
    name: 'Endless lives',
    help: 'An encounter costs no life and moves only you.',
    words: 'infinite invincible god mode cheat practice',
    live: true,
    from: 'the next encounter',
  }),
  ghosts: integer(2, [0, MAX_ENTITIES], {
    help: 'Ghosts in the maze.',
    words: 'number count more fewer enemies',
    group: MONSTERS,
    tryFirst: 3,
  }),
  zombies: integer(1, [0, MAX_ENTITIES], {
    help: 'Zombies in the maze.',
    words: 'number count more fewer enemies',
    group: MONSTERS,
    tryFirst: 2,
  }),
  ghostSpeed: integer(3, [1, 1_000_000], {
    name: 'Moves per ghost jump',
    help: 'Your moves for each jump of the ghosts. Fewer is faster.',
    words: 'slower quick pace teleport',
    group: MONSTERS,
    live: true,
  }),
  zombieSpeed: integer(3, [1, 1_000_000], {
    name: 'Moves per zombie step',
    help: 'Your moves for each step of the zombies. Fewer is faster.',
    words: 'slower quick pace chase easier harder difficulty',
    group: MONSTERS,
    tryFirst: 1,
    live: true,
  }),
  ghostReach: integer(1, [0, 4], {
    help: 'A ghost this near you causes a shuffle. Ghosts always appear further away.',
    words: 'range grab catch distance',
    group: MONSTERS,
    live: true,
    from: 'your next move',
  }),
  forwardVision: integer(6, [1, 256], {
    name: 'Sight ahead',
    help: 'Cells seen ahead, and about half as many to each side.',
    words: 'lamp light torch lantern brightness dark fog view distance range',
    group: SIGHT,
    tryFirst: 4,
    live: true,
  }),
  rearVision: integer(3, [0, 256], {
    name: 'Sight behind',
    help: 'Cells seen behind.',
    words: 'back view distance range',
    group: SIGHT,
    live: true,
  }),
  warningRadius: integer(3, [0, 16], {
    name: 'Warning distance',
    help: 'You are warned of a monster this near, seen or not.',
    words: 'heartbeat whisper blue flame alert sense',
    group: SIGHT,
    live: true,
  }),
  radiusToExit: integer(5, [0, 2 * MAX_MAZE_SIDE], {
    name: 'Distance from the exit',
    help: 'You land further than this from the exit.',
    words: 'start spawn door far',
    group: SHUFFLE,
  }),
  monsterClearance: integer(4, [0, 8], {
    name: 'Distance from monsters',
    help: 'Monsters land further than this from you.',
    words: 'start spawn safe zone',
    group: SHUFFLE,
  }),
  depth: integer(0, [0, MAX_DEPTH], {
    help: 'Sets the size, monsters and sight, unless you do. 10 follows the campaign; 0 is off.',
    words: 'level floor difficulty harder',
    group: GENERATED,
  }),
  width: integer(21, [3, MAX_MAZE_SIDE], {
    name: 'Maze width',
    help: 'Columns of the generated level.',
    words: 'size wide bigger smaller',
    group: GENERATED,
  }),
  height: integer(15, [3, MAX_MAZE_SIDE], {
    name: 'Maze height',
    help: 'Rows of the generated level.',
    words: 'size tall bigger smaller',
    group: GENERATED,
  }),
  loopShare: decimal(0.3, [0, 1], {
    name: 'Loops',
    help: 'The share of inner walls opened to make loops.',
    words: 'shortcuts dead ends openness',
    group: GENERATED,
  }),
  ...MAZE_IMPORT_KEYS,
})

export type MonsterMazeConfig = z.output<typeof monsterMazeConfig>
