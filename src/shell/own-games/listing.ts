import { Random } from '../../engine/random.ts'
import { readSpriteSheet, SPRITE_SIZE } from '../../render/art/sprite-sheet.ts'
import type { GameCard } from '../../view-kit/game-view.ts'
import type { ArcadeGame } from '../catalog.ts'
import type { PageGame } from './page-game.ts'
import { nameInWords } from './words.ts'

const DEFAULT_ACCENT = '#ffd05a'
const PICTURE = { halfWidth: 6, height: 7 }
const BLOCK = `= block\n${Array(SPRITE_SIZE - 1)
  .fill('3'.repeat(SPRITE_SIZE - 1))
  .join('\n')}`

/** Somebody's game as the shell takes it. `base` is the game that it extends, if that is known here. */
export function arcadeGameOf(own: PageGame, base: ArcadeGame | undefined, order: number): ArcadeGame {
  const { game, title = nameInWords(game.id), goal, accent = base?.card.accent ?? DEFAULT_ACCENT } = own
  const card = base?.card ?? plainCard(game.id, accent)
  return {
    id: game.id,
    card: { ...card, order, title, accent, tagline: goal ?? card.tagline },
    loadRules: async () => game,
    loadView: async () => (await import('./view.ts')).viewOf(own, await base?.loadView()),
  }
}

/** Its picture is a mirrored pattern that follows from the id, so that cards can be told apart. */
function plainCard(id: string, accent: string): Omit<GameCard, 'order' | 'title' | 'accent'> {
  const random = new Random(id)
  const rows = Array.from({ length: PICTURE.height }, () => {
    const half = Array.from({ length: PICTURE.halfWidth }, (_, x) => (random.chance(x / 7) ? '#' : '.'))
    return [...half, ...half.toReversed()].join('')
  })
  return {
    tagline: '',
    sheet: readSpriteSheet(BLOCK),
    tints: { block: accent },
    picture: { rows, key: { '#': ['block'], '.': [] } },
  }
}
