import type { GameCard, GameView } from './game-view.ts'

const cards = import.meta.glob<GameCard>('../games/*/view/card.ts', { import: 'card', eager: true })
const views = import.meta.glob<GameView>('../games/*/view/view.ts', { import: 'view' })

export type Listing = GameCard & { id: string }

export const CATALOG: readonly Listing[] = Object.entries(cards)
  .map(([path, card]) => ({ ...card, id: path.split('/')[2] }))
  .sort((one, other) => one.order - other.order)

export function listingOf(id: string): Listing {
  return CATALOG.find((listing) => listing.id === id) as Listing
}

/** Fetches a game's view, and Phaser with it. */
export function loadView(id: string): Promise<GameView> {
  return views[`../games/${id}/view/view.ts`]()
}
