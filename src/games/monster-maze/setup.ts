import { type GridLevel, type GridSize, type Origin, Random, spawn, spawner } from 'myriad-arcade/engine'
import { markMonsters } from './board.ts'
import { EXIT, type MonsterWorld, type Resources, TERRAIN } from './components.ts'
import type { MonsterMazeConfig } from './config.ts'
import { generateMaze, sizeAtDepth } from './generate.ts'
import { numberOfLevel } from './level.ts'
import { surveyMaze } from './placement.ts'
import { raiseScene } from './scenes.ts'
import { POINTS_PER_LIFE } from './score.ts'
import { shuffle } from './shuffle.ts'
import { layFlares } from './systems/light.ts'
import { createMemory } from './systems/remember.ts'

export function size(config: MonsterMazeConfig, level: GridLevel | undefined): { entities: number; cells: number } {
  const { width, height } = replacementSize(config, level) ?? level ?? config
  const withHunter = config.hunter ? 1 + config.flaresPerLevel : 0
  return { entities: 1 + config.ghosts + config.zombies + withHunter, cells: width * height }
}

/** The size of the maze that `firstDepth` generates in place of a shipped level's. A player's own level is kept. */
export function replacementSize({ firstDepth }: MonsterMazeConfig, level: GridLevel | undefined): GridSize | undefined {
  const number = level && firstDepth > 0 ? numberOfLevel(level) : 0
  return number > 0 ? sizeAtDepth(firstDepth + number - 1) : undefined
}

export function resources({ config, level, seed, stage }: Origin<MonsterMazeConfig, GridLevel>): Resources {
  const replacement = replacementSize(config, level)
  const maze = replacement
    ? generateMaze({ ...config, ...replacement }, new Random(`map/${seed}/level/${stage}`))
    : (level ?? generateMaze(config, new Random(`map/${seed}/${config.depth}`)))
  return {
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
      isDark: false,
      fear: 0,
      flares: config.flares,
      flareMovesLeft: 0,
    },
    width: maze.width,
    height: maze.height,
    exit: maze.cells.indexOf(EXIT),
    board: maze.cells.slice(),
    areGhostsApart: true,
    ...surveyMaze(maze, config),
  }
}

export function setup(world: MonsterWorld): void {
  const { config } = world
  const { position, ghost, zombie } = world.components
  const [spawnGhost, spawnZombie] = [ghost, zombie].map((kind) => spawner(world, [position, kind]))
  spawn(world, { position: {}, facing: {}, intent: {} })
  for (let made = 0; made < config.ghosts; made++) spawnGhost()
  for (let made = 0; made < config.zombies; made++) spawnZombie()
  if (config.hunter) spawn(world, { position: {}, hunter: {} })
  shuffle(world)
  if (config.hunter) layFlares(world)
  raiseScene(world, 'intro')
}

export function reindex(world: MonsterWorld): void {
  const { width, height, layers, config } = world
  if (hasTerrainChanged(world)) {
    Object.assign(world, surveyMaze({ width, height, cells: layers.terrain }, config))
    world.exit = layers.terrain.indexOf(EXIT)
  }
  world.areGhostsApart = markMonsters(world)
}

/** The board still holds the terrain as it was last surveyed. */
function hasTerrainChanged({ board, layers: { terrain } }: MonsterWorld): boolean {
  for (let cell = 0; cell < board.length; cell++) if ((board[cell] & TERRAIN) !== terrain[cell]) return true
  return false
}

/** Into the next level go the lives, the flares, the score, and the scene that ended the last, in place of an introduction. */
export function carry(from: MonsterWorld, to: MonsterWorld): void {
  to.values.lives = from.values.lives
  to.values.flares = from.values.flares
  to.values.score = from.values.score
  to.reply = from.reply
  to.events.length = 0
}

export function finish(world: MonsterWorld): void {
  world.values.score += POINTS_PER_LIFE * world.values.lives
  raiseScene(world, 'won')
}
