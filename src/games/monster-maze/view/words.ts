import { grid, pluralize } from 'myriad-arcade/engine'
import { FACINGS } from '../components.ts'
import { describeSound } from '../hunter.ts'
import { TILE } from '../paint.ts'
import { SCENE_WORDS, type Scene } from '../scenes.ts'
import { exitInSight, monstersInSight, type Sighting, terrainAt, thingsInSight } from './sight.ts'
import { type MonsterUpdate, sceneEventOf } from './story.ts'

export const SCENE_TITLES: Record<Exclude<Scene, 'intro'>, string> = {
  ghost: 'Somewhere else',
  zombie: 'Dead hands',
  hunter: 'Found',
  levelPassed: 'Through the door',
  gameOver: 'The last light',
  won: 'Daybreak',
}

/** In a horde, a listener needs only the nearest. */
const MAX_MONSTERS_NAMED = 4
const WAYS = [
  ['ahead', 0],
  ['left', 3],
  ['right', 1],
  ['behind', 2],
] as const

export function livesLeft({ frame }: MonsterUpdate): string {
  return `${pluralize(frame.hud.lives, 'life', 'lives')} left.`
}

export function warning({ status, frame, events }: MonsterUpdate): string {
  if (status !== 'playing') return ''
  const { hunt } = frame.hud
  const has = (type: string): boolean => events.some((event) => event.type === type)
  if (has('noFlare')) return hunt?.flareMovesLeft ? 'A flare is burning already.' : 'You have no flare.'
  const news = has('howl') ? 'A howl: it knows where you are.' : has('pickUp') ? 'You find a flare.' : ''
  if (hunt?.sound) return `${news} ${describeSound(hunt.sound)}`.trim()
  if (news) return news
  if (hunt?.breath && !hunt.hasLight) return 'Your breath is loud. Light would calm you.'
  const { ghost, zombie } = frame.hud.near
  if (ghost && zombie) return 'The air is cold, and something drags its feet.'
  if (zombie) return 'Something drags its feet, very near.'
  if (ghost) return 'The air is cold. Your lamp burns blue.'
  return exitInSight(frame) ? 'There is light under a door.' : ''
}

/** All that the screen shows, for someone who listens. The count of moves makes each differ from the last. */
export function describe(update: MonsterUpdate): string {
  const { frame, events, status } = update
  if (status !== 'playing') return ''
  const { player, moves, movesUntil, hunt } = frame.hud
  const monsters = monstersInSight(frame)
  const open = WAYS.flatMap(([name, turns]) => {
    const cells = openCells(update, (player.facing + turns) & 3)
    return cells > 0 ? [`${cells} ${name}`] : []
  })
  return [
    sceneSentence(update),
    events.some(({ type }) => type === 'bump') && 'Blocked.',
    hunt && `Lamp ${hunt.isDark ? 'dark' : 'bright'}, ${pluralize(hunt.flares, 'flare')}.`,
    `Open: ${open.join(', ') || 'nothing in sight'}.`,
    ...[...monsters.slice(0, MAX_MONSTERS_NAMED), ...thingsInSight(frame)].map((seen) => whereIs(update, seen)),
    movesUntil.ghosts === 1 && 'Ghosts jump next.',
    movesUntil.zombies === 1 && 'Zombies step next.',
    `Facing ${FACINGS[player.facing]}, move ${moves}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function sceneSentence(update: MonsterUpdate): string {
  const event = sceneEventOf(update)
  if (!event || event.type === 'intro') return ''
  const passed = `Level ${event.object} took ${pluralize(Number(event.subject), 'move')}.`
  const outcome = event.type === 'levelPassed' ? passed : livesLeft(update)
  return `${SCENE_WORDS[event.type as Scene]} ${outcome} Press any key or tap to go on.`
}

/** How far a corridor runs, as far as can be seen. */
function openCells({ frame }: MonsterUpdate, direction: number): number {
  const { x, y } = frame.hud.player
  for (let cells = 0; ; cells++) {
    const tile = terrainAt(frame, x + (cells + 1) * grid.STEP_X[direction], y + (cells + 1) * grid.STEP_Y[direction])
    if (tile === undefined || tile === TILE.wall) return cells
  }
}

function whereIs({ frame }: MonsterUpdate, { kind, x, y }: Sighting): string {
  const { player } = frame.hud
  const parts = WAYS.flatMap(([name, turns]) => {
    const direction = (player.facing + turns) & 3
    const cells = (x - player.x) * grid.STEP_X[direction] + (y - player.y) * grid.STEP_Y[direction]
    return cells > 0 ? [`${cells} ${name}`] : []
  })
  return `${kind[0].toUpperCase()}${kind.slice(1)} ${parts.join(', ')}.`
}
