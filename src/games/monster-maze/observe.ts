import { Or } from 'bitecs'
import { countEntities, type EntityReport, faultsOf, pluralize, type Stats } from 'myriad-arcade/engine'
import { cellOf, ghostsOf, markMonsters, playersOf, pointOf, zombiesOf } from './board.ts'
import { EXIT, FACINGS, FLARE, GHOST, HUNTER, type MonsterWorld, WALL, ZOMBIES } from './components.ts'
import { hudOf } from './hud.ts'
import { describeSound, flaresOf, huntersOf } from './hunter.ts'
import { LEGEND } from './level.ts'
import { SCENE_WORDS, type Scene } from './scenes.ts'
import { turnedView, visionOf } from './vision.ts'

/** Named one by one, since an extension may keep values of its own. */
const COUNTERS = [
  'level',
  'lives',
  'playerMoves',
  'ghostMoves',
  'zombieMoves',
  'movesSinceGhosts',
  'movesSinceZombies',
  'shuffles',
  'score',
  'fear',
  'flares',
  'flareMovesLeft',
] as const

export function stats({ values, reply, config }: MonsterWorld): Stats {
  const { level, lives, playerMoves, ghostMoves, zombieMoves, movesSinceGhosts, movesSinceZombies } = values
  const always = {
    level,
    lives,
    scene: reply,
    playerMoves,
    ghostMoves,
    zombieMoves,
    movesSinceGhosts,
    movesSinceZombies,
  }
  return config.hunter ? { ...always, lamp: values.isDark ? 'dark' : 'bright', flares: values.flares } : always
}

/** The view, and nothing else. */
export function text(world: MonsterWorld): string {
  const rows = turnedView(world).map((row) => row.map(symbolOf))
  const { forward, side } = visionOf(world)
  rows[forward][side] = '^'
  return rows.map((row) => row.join('')).join('\n')
}

export function caption(world: MonsterWorld): string {
  const { level, lives, moves, player, movesUntil, near, hunt } = hudOf(world)
  const state = [
    `Level ${level}, ${pluralize(lives, 'life', 'lives')}, ${pluralize(moves, 'move')}, facing ${FACINGS[player.facing]}.`,
    movesUntil.ghosts && `Ghosts (G) jump in ${movesUntil.ghosts}.`,
    movesUntil.zombies && `Zombies (Z) step in ${movesUntil.zombies}.`,
    near.ghost && 'The air is cold.',
    near.zombie && 'Something drags its feet.',
    hunt && `Your lamp is ${hunt.isDark ? 'dark' : 'bright'}, and you have ${pluralize(hunt.flares, 'flare')} (F).`,
    hunt?.breath && `Your breath carries ${pluralize(hunt.breath, 'cell')}.`,
    hunt?.flareMovesLeft && `A flare burns for ${pluralize(hunt.flareMovesLeft, 'more move')}.`,
    hunt?.sound && `You hear the hunter (H). ${describeSound(hunt.sound)}`,
  ]
  return [SCENE_WORDS[world.reply as Scene], state.filter(Boolean).join(' ')].filter(Boolean).join('\n')
}

function symbolOf(contents: number): string {
  if (contents & HUNTER) return 'H'
  return contents & GHOST ? 'G' : contents & ZOMBIES ? 'Z' : contents & FLARE ? 'F' : LEGEND.entries[contents].symbol
}

export function entities(world: MonsterWorld): EntityReport[] {
  const { position, facing } = world.components
  const reportOf = (kind: string, id: number): EntityReport => ({ kind, x: position.x[id], y: position.y[id] })
  return [
    ...playersOf(world).map((id) => ({ ...reportOf('player', id), facing: FACINGS[facing.direction[id] & 3] })),
    ...Array.from(ghostsOf(world), (id) => reportOf('ghost', id)),
    ...Array.from(zombiesOf(world), (id) => reportOf('zombie', id)),
    ...huntersOf(world).map((id) => reportOf('hunter', id)),
    ...flaresOf(world).map((id) => reportOf('flare', id)),
    { kind: 'exit', ...pointOf(world, world.exit) },
  ]
}

export function audit(world: MonsterWorld): string[] {
  const { values, board } = world
  const { terrain } = world.layers
  const players = playersOf(world)
  const isInMaze = (id: number): boolean => cellOf(world, id) >= 0
  const expected = new Uint8Array(board.length)
  markMonsters(world, expected)
  const { facing, ghost, zombie, hunter, flare } = world.components
  const kinds: object[] = [facing, ghost, zombie, hunter, flare]
  const ofAnyKind = kinds.reduce((total, kind) => total + countEntities(world, [kind]), 0)
  return faultsOf({
    'an entity is two kinds of thing at once': ofAnyKind === countEntities(world, [Or(...kinds)]),
    'the maze has an unknown cell': terrain.every((cell) => cell <= EXIT),
    'the maze does not have one exit': world.exit >= 0 && terrain.lastIndexOf(EXIT) === world.exit,
    'the player is out of place': players.every(isInMaze) && terrain[cellOf(world, players[0])] !== WALL,
    'the player faces no way': players.every((id) => facing.direction[id] < FACINGS.length),
    'a monster is outside the maze': ghostsOf(world).every(isInMaze) && zombiesOf(world).every(isInMaze),
    'the board disagrees with the monsters': expected.every((contents, cell) => contents === board[cell]),
    'a counter is not a count': COUNTERS.every((name) => Number.isInteger(values[name]) && values[name] >= 0),
    'the lives disagree with the status': values.lives > 0 || world.status === 'lost',
  })
}
