import { readSaveFile } from '../../engine/persistence/save-file.ts'
import { levelsKey } from '../../engine/simulation/editions.ts'
import type { Setup } from '../../engine/simulation/setup.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { notify } from '../../view-kit/ui/notices.tsx'
import { type Asking, type Launch, play, screen } from '../navigation.ts'
import { findGamesUnderWay } from '../storage/progress.ts'
import { readStoredSave, refreshSaves, type StoredSave, storedSaves } from '../storage/saves.ts'
import { keysOf, tidyName } from './saving.ts'

/** Reading a bigger save would stall the page. */
const MAX_SAVE_BYTES = 1_000_000

/** The unfinished game that a tab was playing: the first of its saves that is still stored. */
export async function findOwnSave(game: string, ids: Asking['ownSaves'] = []): Promise<StoredSave | undefined> {
  await findGamesUnderWay(game)
  return ids.flatMap((id) => storedSaves.value.filter((save) => save.id === id && !save.isFinished))[0]
}

/** The stored game that the player may want in place of this new one, if this one has yet to begin. */
export async function findResumableSave(session: PageSession, asking?: Asking): Promise<StoredSave | undefined> {
  const { game, card, setup, isIntroShown, returnTo } = session
  if (!isIntroShown.value || returnTo !== '#/') return undefined
  // A story is the same whatever its seed, and is picked from the list of levels to go on with it.
  const { ownSaves, leftOpen = card.isTyped && !asking && setup.levels[0].text ? 'seed' : undefined } = asking ?? {}
  const { setupKey, levelKey } = keysOf(game, setup)
  return (
    (ownSaves && (await findOwnSave(game.id, ownSaves))) ??
    (await findGamesUnderWay(game.id)).find(
      (save) => leftOpen === 'everything' || save.setupKey === setupKey || (leftOpen && save.levelKey === levelKey),
    )
  )
}

/** Offers a stored game in place of the new one on screen. */
export function offerStoredGame(session: PageSession, stored: StoredSave): void {
  const { card, offer, challenge } = session
  let opening: Promise<boolean> | undefined
  offer.value = {
    summary: stored.summary,
    // A held key asks many times. If the save will not open, the new game must still be playable.
    resume: (line) =>
      (opening ??= openStored(session, { stored, challenge }, card.isTyped ? line : undefined).finally(() => {
        offer.value = undefined
      })),
  }
}

/** Holds the stored game that is on screen behind the opening card, with a way to start over. */
export function offerGameOnScreen(session: PageSession, { summary }: StoredSave): void {
  const { game, view, offer, isIntroShown, challenge } = session
  isIntroShown.value = true
  offer.value = {
    summary,
    async resume(): Promise<boolean> {
      offer.value = undefined
      isIntroShown.value = false
      return true
    },
    startOver: () =>
      play({ game: game.id, options: currentOptions(session), challenge, skipIntro: !view.IntroChoices, isNew: true }),
  }
}

export async function resumeLastGame(session: PageSession): Promise<boolean> {
  const [stored] = await findGamesUnderWay(session.game.id)
  return stored !== undefined && openStored(session, { stored, challenge: session.challenge })
}

/** The game's saves made by hand, newest first. */
export async function namedSaves({ game }: PageSession): Promise<StoredSave[]> {
  return (await refreshSaves()).filter((save) => save.game === game.id && save.kind === 'manual')
}

/** Opens the last save of that name, or the last of all. The game in play is kept. */
export async function restore(session: PageSession, wanted = ''): Promise<boolean> {
  const name = tidyName(wanted).toLowerCase()
  if (session.card.isTyped && !name) return restoreStory(session)
  const stored = (await namedSaves(session)).find((save) => !name || save.name?.toLowerCase() === name)
  if (!stored && !session.card.isTyped) notify('There is nothing to load yet. Save first.')
  return stored !== undefined && load(session, stored)
}

export async function load(session: PageSession, stored: StoredSave): Promise<boolean> {
  const hasOpened = await openStored(session, { stored })
  if (hasOpened && stored.name) notify(`Loaded "${stored.name}".`)
  return hasOpened
}

/** The last save of this same story: one made by hand, or else a mark that the `save` line left in a stored game. */
async function restoreStory(session: PageSession): Promise<boolean> {
  const { game, setup, latest, returnTo, embedding } = session
  const { setupKey } = keysOf(game, setup, latest.settings)
  const storyOf = ({ levels, seed }: Setup): string => (levels[0].text ? levelsKey(game, levels) : seed)
  const byHand = await namedSaves(session)
  const inProgress = storedSaves.value.filter((save) => save.game === game.id && save.kind === 'auto')
  for (const stored of [...byHand, ...inProgress]) {
    if (stored.kind === 'manual' && stored.setupKey === setupKey) return load(session, stored)
    // A damaged save is passed over. The list of saves says what is wrong with it.
    const saved = await readStoredSave(stored.id)
      .then(({ bytes }) => (bytes.length > MAX_SAVE_BYTES ? undefined : readSaveFile(bytes, stored.summary)))
      .catch(() => undefined)
    if (!saved || storyOf(saved.setup) !== storyOf(setup)) continue
    if (stored.kind === 'manual') return load(session, stored)
    if (saved.bookmark) return play({ stored, returnTo, embedding, fromBookmark: true })
  }
  return false
}

async function openStored({ returnTo, embedding }: PageSession, launch: Launch, line?: string): Promise<boolean> {
  if (!(await play({ ...launch, returnTo, embedding }))) return false
  if (line === undefined) return true
  // Its page must be listening before the line is answered.
  await new Promise(requestAnimationFrame)
  screen.value?.session?.send(line)
  return true
}
