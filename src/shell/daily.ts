import type { GameCard, NamedOptions } from '../view-kit/game-view.ts'

/** Today's game, which is the same the world over because its seed is the UTC date. */
export function dailyGame(card: GameCard): NamedOptions & { seed: string } {
  return { ...(card.dailyOptions ?? card.menuOptions), seed: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length) }
}
