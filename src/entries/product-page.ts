// One game as a product of its own. Nothing that this imports may lead to the five games, the lab or the editor.
import type { Game } from '../engine/simulation/game.ts'
import { type PageGame, pageGameOf, requireElement } from '../shell/own-games/listing.ts'
import type { ProductOptions } from '../shell/product/start.ts'
import { site } from '../view-kit/site.ts'

/** The library's build leaves a test of NODE_ENV here, which the game's own build settles. */
declare const __IS_DEVELOPMENT__: boolean

/** It is a function and not a flag, so that a build which does not name it leaves its code out. */
type Extra = () => Promise<void>

export interface StartOptions extends ProductOptions {
  /** Any of `undo`, `sharing` and `workshop`, to have them in a build. In development all are there. */
  extras?: readonly Extra[]
}

export const undo: Extra = async () => {
  site.hasUndo = true
}
export const sharing: Extra = async () => (await import('../shell/product/sharing.ts')).addSharing()
export const workshop: Extra = async () => (await import('../shell/product/workshop.ts')).offerWorkshop()

/** Gives the whole page to one game, under its own name, icon and colours. */
export async function startGame(
  element: HTMLElement,
  game: Game | PageGame,
  options: StartOptions = {},
): Promise<void> {
  requireElement(element, 'startGame')
  const own = pageGameOf(game)
  const extras = __IS_DEVELOPMENT__ ? [undo, sharing, workshop] : (options.extras ?? [])
  const { leaveArcade, startProduct } = await import('../shell/product/start.ts')
  leaveArcade()
  for (const add of extras) await add()
  startProduct(element, own, options)
}
