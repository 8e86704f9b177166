import { readSaveFile } from '../../engine/persistence/save-file.ts'
import { levelsKey } from '../../engine/simulation/editions.ts'
import type { Setup } from '../../engine/simulation/setup.ts'
import type { Offer } from '../../view-kit/arcade.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { notify } from '../../view-kit/ui/notices.tsx'
import { type Asking, play, screen } from '../navigation.ts'
import { findGamesUnderWay } from '../storage/progress.ts'
import { readStoredSave, refreshSaves, type StoredSave, storedSaves } from '../storage/saves.ts'
import { keysOf, tidyName } from './saving.ts'

/** Reading a bigger save would stall the page. */
const MAX_SAVE_BYTES = 1_000_000

/** The stored game that the player may have meant, if this new one has yet to begin. */
export async function findResumableSave(session: PageSession, asking?: Asking): Promise<StoredSave | undefined> {
  const { card, setup, isIntroShown, returnTo } = session
  if (!isIntroShown.value || returnTo !== '#/') return undefined
  // A story is the same whatever its seed, and is picked from the list of levels to go on with it.
  const { ownSaves = [], leftOpen = card.isTyped && !asking && setup.levels[0].text ? 'seed' : undefined } =
    asking ?? {}
  const { setupKey, levelKey } = keysOf(session)
  const underWay = await findGamesUnderWay(session.game.id)
  return (
    storedSaves.value.find(({ id, isFinished }) => ownSaves.includes(id) && !isFinished) ??
    underWay.find(
      (save) => leftOpen === 'everything' || save.setupKey === setupKey || (leftOpen && save.levelKey === levelKey),
    )
  )
}

export function offerOf(session: PageSession, stored: StoredSave): Offer {
  let opening: Promise<boolean> | undefined
  return {
    summary: stored.summary,
    // A held key asks many times. If the save will not open, the new game must still be playable.
    resume: (line) =>
      (opening ??= openStored(session, stored, session.card.isTyped ? line : undefined).finally(() => {
        session.offer.value = undefined
      })),
  }
}

export async function resumeLastGame(session: PageSession): Promise<boolean> {
  const [stored] = await findGamesUnderWay(session.game.id)
  return stored !== undefined && openStored(session, stored)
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
  const hasOpened = await openStored(session, stored)
  if (hasOpened && stored.name) notify(`Loaded "${stored.name}".`)
  return hasOpened
}

/** The last save of this same story: one made by hand, or else a mark that the `save` line left in a stored game. */
async function restoreStory(session: PageSession): Promise<boolean> {
  const { game, setup, returnTo, embedding } = session
  const storyOf = ({ levels, seed }: Setup): string => (levels[0].text ? levelsKey(game, levels) : seed)
  const byHand = await namedSaves(session)
  const inProgress = storedSaves.value.filter((save) => save.game === game.id && save.kind === 'auto')
  for (const stored of [...byHand, ...inProgress]) {
    if (stored.kind === 'manual' && stored.setupKey === keysOf(session).setupKey) return load(session, stored)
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

async function openStored({ returnTo, embedding }: PageSession, stored: StoredSave, line?: string): Promise<boolean> {
  if (!(await play({ stored, returnTo, embedding }))) return false
  if (line === undefined) return true
  // Its page must be listening before the line is answered.
  await new Promise(requestAnimationFrame)
  screen.value?.session?.send(line)
  return true
}
