import { recordsOf } from './records.ts'
import { refreshSaves, type StoredSave, storedSaves } from './saves.ts'

let lastWrites: Promise<unknown> = Promise.resolve()

/** A big world is still being written for a moment after it is left, and Continue must not open an older copy. */
export function awaitBeforeContinuing(write: Promise<unknown>): void {
  lastWrites = Promise.allSettled([lastWrites, write])
}

/** The stored games that Continue may lead to, newest first: those played since a game was last finished. */
export function gamesUnderWay(game: string): StoredSave[] {
  const { finishedAt = 0 } = recordsOf(game)
  return storedSaves.value.filter((save) => save.game === game && !save.isFinished && save.savedAt > finishedAt)
}

/** The same, as storage has it now. */
export async function findGamesUnderWay(game: string): Promise<StoredSave[]> {
  await lastWrites
  await refreshSaves()
  return gamesUnderWay(game)
}

/** "02-the-cloakroom" as "2. The cloakroom", for where the game's rules, and so its titles, are not loaded. */
export function titleOfLevel(name: string): string {
  const [, number, words] = /^(?:0*(\d+)-)?(.*)$/s.exec(name) as string[]
  const title = words.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase())
  return number ? `${number}. ${title}` : title
}
