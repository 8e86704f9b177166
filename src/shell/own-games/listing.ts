import { InputError } from '../../engine/errors.ts'
import { Random } from '../../engine/random.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { readSpriteSheet, SPRITE_SIZE } from '../../render/art/sprite-sheet.ts'
import type { GameCard, GameView } from '../../view-kit/game-view.ts'
import type { ArcadeGame } from '../catalog.ts'
import { nameInWords } from './words.ts'

/** A game with its card and its view. Whatever is left out has a default, or is that of the game it extends. */
// biome-ignore lint/suspicious/noExplicitAny: a list of games must take each one's own HUD and config
export interface PageGame<Hud = any, Config = any> extends Partial<Omit<GameCard, 'order'>>, GameView<Hud, Config> {
  game: Game
}

const DEFAULT_ACCENT = '#ffd05a'
const PICTURE = { halfWidth: 6, height: 7 }
const BLOCK = `= block\n${Array(SPRITE_SIZE - 1)
  .fill('3'.repeat(SPRITE_SIZE - 1))
  .join('\n')}`

export function pageGameOf(which: Game | PageGame): PageGame {
  const own = 'game' in Object(which) ? (which as PageGame) : { game: which as Game }
  if (typeof own.game?.create === 'function') return own
  const ids = typeof which === 'string' ? ' Only mountGame and startArcade take the id of one of the five.' : ''
  throw new InputError(`A game is what defineGame or extendGame returns, or an object with that as "game".${ids}`)
}

export function requireElement(element: unknown, caller: string): void {
  if (!(element instanceof HTMLElement)) throw new InputError(`${caller} needs an element, not ${String(element)}.`)
}

/** Somebody's game as the shell takes it. `base` is the game that it extends, if that is known here. */
export function arcadeGameOf(own: PageGame, base: ArcadeGame | undefined, order: number): ArcadeGame {
  const { game, title = nameInWords(game.id), goal, accent = base?.card.accent ?? DEFAULT_ACCENT } = own
  const card = base?.card ?? plainCard(game.id, accent)
  const tagline = own.tagline ?? (typeof goal === 'string' ? goal : card.tagline)
  // The default picture is drawn from the default sheet.
  const sheet = new Map([...card.sheet, ...(own.sheet ?? [])])
  return {
    id: game.id,
    // A daily game is not inherited, or Today would offer it twice.
    card: {
      ...card,
      daily: undefined,
      ...own,
      order,
      title,
      accent,
      tagline,
      sheet,
      tints: { ...card.tints, ...own.tints },
    },
    loadRules: async () => game,
    loadViews: async () => [...((await base?.loadViews()) ?? []), own],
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
