import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { pluralize } from '../../engine/text/wording.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { site } from '../../view-kit/site.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { FileButton } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { load } from '../play/restoring.ts'
import { MAX_NAME_LENGTH, saveInBrowser, saveToFile, tidyName } from '../play/saving.ts'
import { deleteSaves, refreshSaves, type StoredSave, storedSaves, storeSave } from '../storage/saves.ts'
import './dialogs.css'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })
const RECENT_GAMES = 8

export function Saves({ session, close }: { session: PageSession; close(): void }): JSX.Element {
  useEffect(() => void refreshSaves(), [])
  const name = useSignal('')
  const showsOlder = useSignal(false)
  const saves = storedSaves.value.filter(({ game }) => game === session.game.id)
  const byHand = saves.filter(({ kind }) => kind === 'manual')
  const inProgress = saves.filter(({ kind }) => kind === 'auto')
  const older = inProgress.slice(RECENT_GAMES)

  /** The moment that was last saved from here. A double click must not save it twice. */
  const lastSaved = useRef<PageSession['latest']>(undefined)

  async function save(): Promise<void> {
    const wanted = name.value
    if (lastSaved.current === session.latest && wanted === '') return
    lastSaved.current = session.latest
    name.value = ''
    const saved = await saveInBrowser(session, wanted)
    if (saved === undefined) {
      lastSaved.current = undefined
      name.value = wanted
      return
    }
    if (session.card.isTyped) notify(`Saved as "${saved}".`)
  }
  const rows = (list: StoredSave[]): JSX.Element => (
    <ul class="choices rows">
      {list.map((stored) => (
        <Row
          key={stored.id}
          stored={stored}
          open={() => {
            close()
            void load(session, stored)
          }}
        />
      ))}
    </ul>
  )

  return (
    <>
      <div class="buttons">
        <input
          class="save-name"
          aria-label="Name of the save"
          placeholder="Name (optional)"
          maxLength={MAX_NAME_LENGTH}
          value={name.value}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value
          }}
          onKeyDown={({ key, repeat, isComposing }) => key === 'Enter' && !repeat && !isComposing && save()}
        />
        <Button label="Save here" icon="save" primary onPress={save} />
        <Button label="Save to a file" icon="download" onPress={() => saveToFile(session)} />
        <FileButton label="Load a file" onFile={site.openFile} />
      </div>
      {saves.length === 0 && <p class="muted">Nothing yet. A game saves itself as you play.</p>}
      {byHand.length > 0 && <h3>Your saves</h3>}
      {rows(byHand)}
      {inProgress.length > 0 && <h3>Games in progress</h3>}
      {rows(showsOlder.value ? inProgress : inProgress.slice(0, RECENT_GAMES))}
      {older.length > 0 && (
        <div class="buttons">
          <Button
            label={`${showsOlder.value ? 'Hide' : 'Show'} ${older.length} older`}
            onPress={() => {
              showsOlder.value = !showsOlder.value
            }}
          />
          <Button
            label={`Delete ${older.length} older`}
            icon="trash"
            onPress={() => confirmDelete(older, `Delete ${pluralize(older.length, 'older game')}?`, 'Your saves stay.')}
          />
        </div>
      )}
      {saves.length > 0 && (
        <p class="muted">A browser may clear what it stores. Save to a file what you would hate to lose.</p>
      )}
    </>
  )
}

function Row({ stored, open }: { stored: StoredSave; open(): void }): JSX.Element {
  const { name, summary, kind, isFinished, savedAt } = stored
  const isRenaming = useSignal(false)
  const field = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => field.current?.select(), [isRenaming.value])
  const title = name ?? summary
  const origin = kind === 'manual' ? 'Saved by you' : isFinished ? 'Finished' : 'Autosave'

  function rename(): void {
    const wanted = tidyName(field.current?.value ?? '')
    if (isRenaming.value && wanted && wanted !== name) storeSave({ ...stored, name: wanted }).catch(notifyError)
    isRenaming.value = false
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return
    // Escape leaves the name as it was, and the dialog open.
    event.preventDefault()
    if (event.key === 'Enter') rename()
    isRenaming.value = false
  }

  return (
    <li>
      {isRenaming.value ? (
        <input
          ref={field}
          class="save-name"
          aria-label="New name"
          maxLength={MAX_NAME_LENGTH}
          defaultValue={name}
          onKeyDown={onKeyDown}
          onBlur={rename}
        />
      ) : (
        <button type="button" class="choice" onClick={open}>
          <span>
            <strong>{title}</strong>
            {name && `${summary} · `}
            {origin}, {WHEN.format(savedAt)}
          </span>
        </button>
      )}
      {kind === 'manual' && !isRenaming.value && (
        <Button
          label={`Rename ${title}`}
          icon="edit"
          iconOnly
          onPress={() => {
            isRenaming.value = true
          }}
        />
      )}
      <Button
        label={`Delete ${title}`}
        icon="trash"
        iconOnly
        onPress={() => confirmDelete([stored], 'Delete this save?', title)}
      />
    </li>
  )
}

async function confirmDelete(saves: StoredSave[], title: string, text: string): Promise<void> {
  if (await ask({ title, text, choices: ['Delete'] })) await deleteSaves(saves.map(({ id }) => id)).catch(notifyError)
}
