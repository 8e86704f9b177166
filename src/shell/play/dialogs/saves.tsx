import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { openFile } from '../../file-drop.tsx'
import { play } from '../../navigation.ts'
import { deleteSave, refreshSaves, type StoredSave, storedSaves } from '../../storage/saves.ts'
import { Button } from '../../ui/button.tsx'
import { FileButton } from '../../ui/files.tsx'
import { notifyError } from '../../ui/notices.tsx'
import { ask } from '../../ui/question.tsx'
import { saveInBrowser, saveToFile } from '../saving.ts'
import type { Session } from '../session.ts'
import './dialogs.css'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export function Saves({ session, close }: { session: Session; close(): void }): JSX.Element {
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
