import { faultsOf } from '../../engine/simulation/audit.ts'
import type { EntityReport, Stats } from '../../engine/simulation/game.ts'
import { countOf } from '../../engine/text/wording.ts'
import { cellOf, playerOf, pointOf } from './board.ts'
import { EXIT, FACINGS, FLOOR, GHOST, type MonsterWorld, WALL, ZOMBIE, ZOMBIES } from './components.ts'
import { hudOf } from './hud.ts'
import { LEGEND } from './level.ts'
import { SCENE_WORDS, type Scene } from './scenes.ts'
import { sideVision, turnedView } from './systems/view.ts'

export function stats({ values, reply }: MonsterWorld): Stats {
  const { level, lives, playerMoves, ghostMoves, zombieMoves, movesSinceGhosts, movesSinceZombies } = values
  return { level, lives, scene: reply, playerMoves, ghostMoves, zombieMoves, movesSinceGhosts, movesSinceZombies }
}

/** The view, and nothing else. */
export function text(world: MonsterWorld): string {
  const rows = turnedView(world).map((row) => row.map(symbolOf))
  rows[world.config.forwardVision][sideVision(world.config)] = '^'
  return rows.map((row) => row.join('')).join('\n')
}

export function caption(world: MonsterWorld): string {
  const { level, lives, moves, player, movesUntil, near } = hudOf(world)
  const state = [
    `Level ${level}, ${countOf(lives, 'life', 'lives')}, ${countOf(moves, 'move')}, facing ${FACINGS[player.facing]}.`,
    movesUntil.ghosts && `Ghosts (G) jump in ${movesUntil.ghosts}.`,
    movesUntil.zombies && `Zombies (Z) step in ${movesUntil.zombies}.`,
    near.ghost && 'The air is cold.',
    near.zombie && 'Something drags its feet.',
  ]
  return [SCENE_WORDS[world.reply as Scene], state.filter(Boolean).join(' ')].filter(Boolean).join('\n')
}

function symbolOf(contents: number): string {
  return contents & GHOST ? 'G' : contents & ZOMBIES ? 'Z' : LEGEND.entries[contents].symbol
}

export function entities(world: MonsterWorld): EntityReport[] {
  const { x, y } = world.components.position
  const player = playerOf(world)
  return [
    { kind: 'player', x: player.x, y: player.y, facing: FACINGS[player.facing] },
    ...world.pools.ghosts.list().map((id) => ({ kind: 'ghost', x: x[id], y: y[id] })),
    ...world.pools.zombies.list().map((id) => ({ kind: 'zombie', x: x[id], y: y[id] })),
    { kind: 'exit', ...pointOf(world, world.exit) },
  ]
}

export function audit(world: MonsterWorld): string[] {
  const { config, values, pools, board, width } = world
  const { terrain } = world.layers
  const { x } = world.components.position
  const terrainUnder = (id: number): number => (x[id] >= 0 && x[id] < width ? terrain[cellOf(world, id)] : WALL)
  const ghosts = pools.ghosts.list()
  const zombies = pools.zombies.list()
  const expected = terrain.slice()
  for (const id of ghosts) expected[cellOf(world, id)] |= GHOST
  for (const id of zombies) expected[cellOf(world, id)] += ZOMBIE
  return faultsOf({
    'the maze has an unknown cell': terrain.every((cell) => cell <= EXIT),
    'the maze does not have one exit': world.exit >= 0 && terrain.lastIndexOf(EXIT) === world.exit,
    'someone is missing':
      pools.players.count === 1 && ghosts.length === config.ghosts && zombies.length === config.zombies,
    'the player is out of place': terrainUnder(pools.players.ids[0]) === (world.status === 'won' ? EXIT : FLOOR),
    'the player faces no way': playerOf(world).facing < FACINGS.length,
    'a monster is off the corridors': [ghosts, zombies].every((ids) => ids.every((id) => terrainUnder(id) === FLOOR)),
    'the board disagrees with the monsters': expected.every((contents, cell) => contents === board[cell]),
    'a counter is not a count': Object.values(values).every((value) => Number.isInteger(value) && value >= 0),
    'the lives disagree with the status': (values.lives === 0) === (world.status === 'lost'),
  })
}
