import { createWorld, type Origin } from '../../engine/ecs/world.ts'
import { Random } from '../../engine/random.ts'
import type { GridLevel } from '../../engine/text/grid-level.ts'
import { markMonsters } from './board.ts'
import { COMPONENTS, EXIT, type MonsterWorld, POOLS } from './components.ts'
import type { MonsterMazeConfig } from './config.ts'
import { generateMaze } from './generate.ts'
import { surveyMaze } from './placement.ts'
import { raiseScene } from './scenes.ts'
import { POINTS_PER_LIFE } from './score.ts'
import { createMemory } from './systems/remember.ts'
import { shuffle } from './systems/shuffle.ts'

export function size(config: MonsterMazeConfig, level: GridLevel | undefined): { entities: number; cells: number } {
  return { entities: 1 + config.ghosts + config.zombies, cells: level?.cells.length ?? config.width * config.height }
}

export function create(origin: Origin<MonsterMazeConfig, GridLevel>): MonsterWorld {
  const { config, level, seed, stage } = origin
  const maze = level ?? generateMaze(config, new Random(`map/${seed}/${config.depth}`))
  const survey = surveyMaze(maze, config)
  const world: MonsterWorld = createWorld(
    origin,
    { capacity: size(config, level).entities, components: COMPONENTS, pools: POOLS },
    {
      layers: { terrain: maze.cells.slice(), seen: createMemory() },
      values: {
        level: level ? stage : Math.max(1, config.depth),
        lives: config.lives,
        playerMoves: 0,
        ghostMoves: 0,
        zombieMoves: 0,
        movesSinceGhosts: 0,
        movesSinceZombies: 0,
        shuffles: 0,
        score: 0,
      },
      unhashed: ['score'],
      width: maze.width,
      height: maze.height,
      exit: maze.cells.indexOf(EXIT),
      board: maze.cells.slice(),
      ...survey,
      playerMoved: false,
    },
  )
  const { players, ghosts, zombies } = world.pools
  players.spawn()
  while (ghosts.count < config.ghosts) ghosts.spawn()
  while (zombies.count < config.zombies) zombies.spawn()
  // The shuffle begins by lifting the monsters off the board, so they must be on it.
  markMonsters(world, 1)
  shuffle(world)
  raiseScene(world, 'intro')
  return world
}

export function reindex(world: MonsterWorld): void {
  const { width, height, layers, config } = world
  Object.assign(world, surveyMaze({ width, height, cells: layers.terrain }, config))
  world.exit = layers.terrain.indexOf(EXIT)
  world.board.set(layers.terrain)
  markMonsters(world, 1)
}

/** Into the next level go the lives, the score, and the scene that ended the last, in place of an introduction. */
export function carry(from: MonsterWorld, to: MonsterWorld): void {
  to.values.lives = from.values.lives
  to.values.score = from.values.score
  to.reply = from.reply
  to.events.length = 0
}

export function finish(world: MonsterWorld): void {
  world.values.score += POINTS_PER_LIFE * world.values.lives
  raiseScene(world, 'won')
}
