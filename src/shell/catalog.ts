import { installGames, type RulesLoader } from '../host/games.ts'

import type { Update } from '../host/update.ts'
import type { FullView, GameCard, GameView, Listing } from '../view-kit/game-view.ts'

/** A game as the page is given it. Only its card is loaded before it is played. */
export interface ArcadeGame {
  id: string
  card: GameCard
  loadRules: RulesLoader
  /** The view of the game that it extends, if any, and then its own. */
  loadViews(): Promise<GameView[]>
}

const installed = new Map<string, ArcadeGame>()
const views = new WeakMap<ArcadeGame, FullView>()
/** By id, the last call of `withGame`. */
const turns = new Map<string, Promise<unknown>>()

export function installCatalog(games: readonly ArcadeGame[]): void {
  for (const game of games) installed.set(game.id, game)
  installGames(Object.fromEntries(games.map(({ id, loadRules }) => [id, loadRules])))
}

/** Runs `open` while the game's id means this game. Several on one page may share an id, so they take turns. */
export function withGame<Result>(game: ArcadeGame, open: () => Promise<Result>): Promise<Result> {
  const run = (): Promise<Result> => {
    const before = installed.get(game.id) ?? game
    installCatalog([game])
    return open().finally(() => installCatalog([before]))
  }
  const result = (turns.get(game.id) ?? Promise.resolve()).then(run, run)
  turns.set(game.id, result)
  return result
}

/** In the menu's order. */
export function catalog(): Listing[] {
  return [...installed.keys()].map(listingOf).sort((one, other) => one.order - other.order)
}

export function listingOf(id: string): Listing {
  return { ...(installed.get(id) as ArcadeGame).card, id }
}

/** Fetches a game's view, and Phaser with it. With the `first` update of a game, it is the variant for that game. */
export async function loadView(id: string, first?: Update): Promise<FullView> {
  const game = installed.get(id) as ArcadeGame
  const [{ completeView }, rules, given] = await Promise.all([
    import('./own-games/full-view.ts'),
    game.loadRules(),
    game.loadViews(),
  ])
  const variants = given.map((view) => first && view.variant?.(first))
  const varied = given.map((view, index) => ({ ...view, ...variants[index] }))
  if (variants.some(Boolean)) return completeView(rules, varied)
  // The same controls each time, so that a key stays held through a restart.
  if (!views.has(game)) views.set(game, completeView(rules, given))
  return views.get(game) as FullView
}
