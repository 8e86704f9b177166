import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { PageSession } from '../../../view-kit/session.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import { FileButton } from '../../../view-kit/ui/files.tsx'
import { notifyError } from '../../../view-kit/ui/notices.tsx'
import { ask } from '../../../view-kit/ui/question.tsx'
import { openFile } from '../../file-drop.tsx'
import { play } from '../../navigation.ts'
import { deleteSave, refreshSaves, type StoredSave, storedSaves } from '../../storage/saves.ts'
import { saveInBrowser, saveToFile } from '../saving.ts'
import './dialogs.css'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export function Saves({ session, close }: { session: PageSession; close(): void }): JSX.Element {
  useEffect(() => void refreshSaves(), [])
  const saves = storedSaves.value.filter(({ game }) => game === session.game.id)
  const load = (stored: StoredSave): void => {
    close()
    void play({ stored, returnTo: session.returnTo })
  }
  return (
    <>
      <div class="buttons">
        <Button label="Save here" icon="save" primary onPress={() => saveInBrowser(session)} />
        <Button label="Save to a file" icon="download" onPress={() => saveToFile(session)} />
        <FileButton label="Load a file" onFile={openFile} />
      </div>
      <h3>In this browser</h3>
      {saves.length === 0 && <p class="muted">Nothing yet. A game saves itself as you play.</p>}
      <ul class="choices rows">
        {saves.map((stored) => (
          <li key={stored.id}>
            <button type="button" class="choice" onClick={() => load(stored)}>
              <span>
                <strong>{stored.summary}</strong>
                {stored.kind === 'auto' ? 'Autosave' : 'Saved by you'}, {WHEN.format(stored.savedAt)}
              </span>
            </button>
            <Button
              label={`Delete ${stored.summary}`}
              icon="trash"
              iconOnly
              onPress={() => confirmDelete(stored).catch(notifyError)}
            />
          </li>
        ))}
      </ul>
    </>
  )
}

async function confirmDelete({ id, summary }: StoredSave): Promise<void> {
  if (await ask({ title: 'Delete this save?', text: summary, choices: ['Delete'] })) await deleteSave(id)
}
