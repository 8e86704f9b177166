import type { ArcadeGame } from '../shell/catalog.ts'
import type { GameCard, GameView } from '../view-kit/game-view.ts'
import { SHIPPED_RULES } from './shipped-rules.ts'

const cards = import.meta.glob<GameCard>('../games/*/view/card.ts', { import: 'card', eager: true })
const views = import.meta.glob<GameView>('../games/*/view/view.ts', { import: 'view' })

export const SHIPPED_GAMES: ArcadeGame[] = Object.entries(SHIPPED_RULES).map(([id, loadRules]) => ({
  id,
  card: cards[`../games/${id}/view/card.ts`],
  loadRules,
  loadViews: async () => [await views[`../games/${id}/view/view.ts`]()],
}))
