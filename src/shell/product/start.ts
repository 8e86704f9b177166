import 'reachable.css'
import '../styles/base.css'
import { InputError } from '../../engine/errors.ts'
import { planGame } from '../../engine/simulation/setup.ts'
import { quote, suggest } from '../../engine/text/wording.ts'
import type { GameOptions } from '../../host/game-options.ts'
import { installWorker } from '../../host/workers.ts'
import { site } from '../../view-kit/site.ts'
import { readFile } from '../../view-kit/ui/files.tsx'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { startApp } from '../app.tsx'
import { installCatalog } from '../catalog.ts'
import { openGame, openLink } from '../game-screen/open-game.ts'
import { installLauncher, play, showAddress } from '../navigation.ts'
import { arcadeGameOf, type PageGame } from '../own-games/listing.ts'
import { levels, scores, toolLoaders } from '../play/tools.ts'
import { readRoute } from '../route.ts'

/** Each is a variable of the page's style sheet. */
const COLORS = ['page', 'panel', 'raised', 'line', 'text', 'muted', 'ink'] as const

export interface ProductOptions extends Omit<GameOptions, 'text'>, Omit<PageGame, 'game'> {
  /** The address of a picture, for the browser's tab. */
  icon?: string
  /** CSS colours for all that is round the board. The game's `accent` goes with them. */
  colors?: Partial<Record<(typeof COLORS)[number], string>>
  /** Starts a module that calls `serveGame`. Without one, even a big world runs on the page's thread. */
  worker?(): Worker
}

/** Makes the page a product's, with no extras yet. It opens its own saves, and has none of the importers of levels. */
export function leaveArcade(): void {
  const openSave = async (file: File): Promise<void> =>
    void (await play({ save: await readFile(file), file: file.name }))
  Object.assign(site, { isArcade: false, hasUndo: false, hasSharing: false, hasWorkshop: false })
  site.openFile = (file): Promise<void> => openSave(file).catch(notifyError)
}

export function startProduct(element: HTMLElement, given: PageGame, options: ProductOptions): void {
  const own = { ...given, ...options }
  const { game, menuOptions } = own
  const { level = menuOptions?.level, preset = menuOptions?.preset, seed, config, colors = {}, icon } = options
  const first = { level, preset, seed, config }
  for (const name of Object.keys(colors)) requireColor(name)
  planGame(game, first)
  if (game.extends && !own.Scene)
    console.warn(`startGame has no view of "${game.extends}" to draw with. Give a Scene, or use startArcade.`)

  const listed = arcadeGameOf(own, undefined, 0)
  const { title, accent } = listed.card
  document.title = title
  if (icon) showIcon(icon)
  for (const [name, color] of Object.entries({ ...colors, accent }))
    document.documentElement.style.setProperty(`--${name}`, color)

  installCatalog([listed])
  installWorker(options.worker)
  installLauncher(openGame)
  if (game.levels.length > 1 || Object.keys(game.presets).length > 0)
    toolLoaders.set(levels, async () => (await import('../dialogs/levels.tsx')).Levels)
  if (own.score) toolLoaders.set(scores, async () => (await import('../dialogs/scores.tsx')).Scores)

  startApp(element.appendChild(Object.assign(document.createElement('div'), { id: 'app' })), () => {
    const { name, query } = readRoute(location.hash)
    showAddress(true, (opener) =>
      name === game.id && query.size > 0
        ? openLink(name, query, opener)
        : openGame({ game: game.id, options: first, asking: { leftOpen: 'everything' } }, opener),
    )
  })
}

function requireColor(name: string): void {
  if (COLORS.some((known) => known === name)) return
  throw new InputError(
    `startGame has no colour ${quote(name)}.${suggest(name, COLORS, 2)} They are: ${COLORS.join(', ')}.`,
  )
}

function showIcon(href: string): void {
  for (const link of document.querySelectorAll('link[rel~="icon"]')) link.remove()
  document.head.append(Object.assign(document.createElement('link'), { rel: 'icon', href }))
}
