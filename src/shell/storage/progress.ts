import { GENERATED } from '../../engine/simulation/level.ts'
import type { Listing } from '../../view-kit/game-view.ts'
import type { Launch } from '../navigation.ts'
import { recordsOf } from './records.ts'
import { refreshSaves, type StoredSave, storedSaves } from './saves.ts'

let lastWrites: Promise<unknown> = Promise.resolve()

/** A big world is still being written for a moment after it is left, and Continue must not open an older copy. */
export function awaitBeforeContinuing(write: Promise<unknown>): void {
  lastWrites = Promise.allSettled([lastWrites, write])
}

/** The stored games that Continue may lead to, newest first. */
function gamesUnderWay(game: string): StoredSave[] {
  const { finishedAt = 0 } = recordsOf(game)
  return storedSaves.value.filter(
    (save) => save.game === game && !save.isFinished && !save.isPassedOver && save.savedAt > finishedAt,
  )
}

/** The same, as storage has it now. */
export async function findGamesUnderWay(game: string): Promise<StoredSave[]> {
  await lastWrites
  await refreshSaves()
  return gamesUnderWay(game)
}

/** Where Continue leads: to the unfinished game last played or opened by Next, or else to the level reached. */
export function continuationOf(card: Listing): { title: string; launch: Launch } | undefined {
  const { id, isTyped, keepsPreset, menuOptions } = card
  const [stored] = gamesUnderWay(id)
  const { cleared, reached, next } = recordsOf(id)
  if (stored && !(next && next.at > stored.savedAt)) return { title: stored.summary, launch: { stored } }
  // Stories stand alone: one does not lead on to the next.
  const level = reached && !isTyped && !cleared.includes(reached) ? reached : undefined
  const options = next?.options ?? (level && { ...(keepsPreset && menuOptions), level })
  if (!options) return undefined
  const isNamed = typeof options.level === 'string' && options.level !== GENERATED.name
  return { title: isNamed ? titleOfLevel(options.level as string) : 'The next level', launch: { game: id, options } }
}

/** "02-the-cloakroom" as "2. The cloakroom", for where the game's rules, and so its titles, are not loaded. */
export function titleOfLevel(name: string): string {
  const [, number, words] = /^(?:0*(\d+)-)?(.*)$/s.exec(name) as string[]
  const title = words.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase())
  return number ? `${number}. ${title}` : title
}
