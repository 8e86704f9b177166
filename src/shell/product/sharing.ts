import 'reachable.css'
import { checkReplay, isReplayFile, readReplayFile } from '../../engine/persistence/replay-file.ts'
import { fetchSavedGame } from '../../host/games.ts'
import { site } from '../../view-kit/site.ts'
import { readFile } from '../../view-kit/ui/files.tsx'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { play } from '../navigation.ts'
import { offerSharing } from '../sharing/offer.ts'

export function addSharing(): void {
  offerSharing()
  site.openFile = (file): Promise<void> => openSaveOrReplay(file).catch(notifyError)
}

async function openSaveOrReplay(file: File): Promise<void> {
  const bytes = await readFile(file)
  const replay = isReplayFile(bytes) && readReplayFile(bytes, file.name)
  await play(
    replay ? { replay: checkReplay(await fetchSavedGame(replay.game), replay) } : { save: bytes, file: file.name },
  )
}
