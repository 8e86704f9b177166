import { installGames, type RulesLoader } from '../host/games.ts'
import type { GameCard, GameView, Listing, NamedOptions } from '../view-kit/game-view.ts'

/** A game as the page is given it. Only its card is loaded before it is played. */
export interface ArcadeGame {
  id: string
  card: GameCard
  loadRules: RulesLoader
  loadView(): Promise<GameView>
}

const installed = new Map<string, ArcadeGame>()

export function installCatalog(games: readonly ArcadeGame[]): void {
  for (const game of games) installed.set(game.id, game)
  installGames(Object.fromEntries(games.map(({ id, loadRules }) => [id, loadRules])))
}

/** In the menu's order. */
export function catalog(): Listing[] {
  return [...installed.keys()].map(listingOf).sort((one, other) => one.order - other.order)
}

export function listingOf(id: string): Listing {
  return { ...(installed.get(id) as ArcadeGame).card, id }
}

/** Fetches a game's view, and Phaser with it. */
export function loadView(id: string): Promise<GameView> {
  return (installed.get(id) as ArcadeGame).loadView()
}

/** Today's game, which is the same the world over because its seed is the UTC date. */
export function dailyGame(card: GameCard): NamedOptions & { seed: string } {
  return { ...(card.dailyOptions ?? card.menuOptions), seed: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length) }
}
