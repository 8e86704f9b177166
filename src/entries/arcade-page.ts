// The ways into a page that know the five games by their ids.
import '../shell/styles/base.css'
import type { Game } from '../engine/simulation/game.ts'
import { type GameOptions, readGameOptions } from '../host/game-options.ts'
import { unknownGame } from '../host/games.ts'
import type { GameId } from '../library.ts'
import type { ArcadeGame } from '../shell/catalog.ts'
import type { EmbeddingOptions, MountedGame } from '../shell/embedding/embedded-game.tsx'
import { arcadeGameOf, type PageGame, pageGameOf, requireElement } from '../shell/own-games/listing.ts'
import { SHIPPED_GAMES } from './shipped-games.ts'

export interface MountOptions extends GameOptions, EmbeddingOptions {}

const EMBEDDING_OPTIONS = ['toolbar', 'intro', 'onTick', 'worker']

/** Plays one game inside an element of any page. It leaves that page's focus, keys, address and styles alone. */
export async function mountGame(
  element: HTMLElement,
  which: GameId | Game | PageGame,
  options: MountOptions = {},
): Promise<MountedGame> {
  requireElement(element, 'mountGame')
  const [listed] = arcadeGamesOf([which])
  const setup = readGameOptions(await listed.loadRules(), options, 'mountGame', EMBEDDING_OPTIONS)
  const { embedGame } = await import('../shell/embedding/embedded-game.tsx')
  return embedGame(element, listed, setup, options)
}

/** Gives the whole page to an arcade of these games, in this order: its menu, saves, links, lab and editor. */
export async function startArcade(
  element: HTMLElement,
  games: readonly (GameId | Game | PageGame)[],
  { worker, tools = [] }: Pick<MountOptions, 'worker'> & { tools?: readonly string[] } = {},
): Promise<void> {
  requireElement(element, 'startArcade')
  const listed = arcadeGamesOf(games)
  const [{ startShell }, { styleWholePage }, { openByName }] = await Promise.all([
    import('../shell/start.tsx'),
    import('../shell/embedding/styles.ts'),
    import('../shell/play/tools.ts'),
  ])
  styleWholePage()
  openByName(tools)
  if (listed.length === 1 && location.hash === '') history.replaceState(null, '', `#/${listed[0].id}`)
  startShell(element.appendChild(Object.assign(document.createElement('div'), { id: 'app' })), listed, worker)
}

function arcadeGamesOf(games: readonly (GameId | Game | PageGame)[]): ArcadeGame[] {
  const known = new Map(SHIPPED_GAMES.map((shipped) => [shipped.id, shipped]))
  return games.map((which, order) => {
    if (typeof which === 'string') {
      const shipped = known.get(which)
      if (!shipped) throw unknownGame(which, [...known.keys()])
      return { ...shipped, card: { ...shipped.card, order } }
    }
    const own = pageGameOf(which)
    const shipped = known.get(own.game.id)
    const listed = arcadeGameOf(
      { title: shipped?.card.title, ...own },
      shipped ?? known.get(own.game.extends ?? ''),
      order,
    )
    known.set(listed.id, listed)
    return listed
  })
}
