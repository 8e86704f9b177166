import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { Button } from '../../../view-kit/ui/button.tsx'
import { Dialog } from '../../../view-kit/ui/dialog.tsx'
import { FileButton } from '../../../view-kit/ui/files.tsx'
import { editedFile, type ImportedFile } from '../../opening/last-import.ts'
import { KeyList } from '../../play/control-list.tsx'
import type { Editor } from '../editor.ts'
import { SHORTCUTS } from '../keys.ts'
import { readField } from '../model/header.ts'
import { blankLevel } from '../model/legend.ts'
import { DraftList } from './draft-list.tsx'
import { Save } from './save.tsx'
import '../../game-screen/cards.css'
import '../../dialogs/dialogs.css'

const DIALOGS = {
  open: { title: 'New or open', Body: Open },
  save: { title: 'Save or share', Body: Save },
  help: { title: 'The level editor', Body: Help },
}

export function Dialogs({ editor }: { editor: Editor }): JSX.Element | null {
  const { dialog } = editor
  if (!dialog.value) return null
  const { title, Body } = DIALOGS[dialog.value]
  return (
    <Dialog
      title={title}
      onClose={() => {
        dialog.value = undefined
      }}
    >
      <Body editor={editor} />
    </Dialog>
  )
}

function Open({ editor }: { editor: Editor }): JSX.Element {
  const { game } = editor
  const imported = useSignal<ImportedFile | undefined>(undefined)
  useEffect(() => {
    void editedFile(game.id).then((file) => {
      imported.value = file
    })
  }, [game, imported])
  const file = imported.value
  return (
    <>
      <div class="buttons">
        <Button label="Blank level" icon="plus" onPress={() => editor.open(blankLevel(game.legend))} />
        <FileButton label="Open a file" multiple onFile={(file, others) => editor.openFile(file, others)} />
        {file && <Button label={`How ${file.name} was read`} onPress={() => editor.review({ ...file, game })} />}
      </div>
      <p class="muted">A file can also be dropped on the page.</p>
      <DraftList editor={editor} />
      <h3>Start from a level of the game</h3>
      <ol class="choices">
        {game.levels.map(({ name, text }, index) => (
          <li key={name}>
            <button type="button" class="choice" onClick={() => editor.open(text)}>
              <span class="number">{index + 1}</span>
              <strong>{readField(text, 'title') || name}</strong>
            </button>
          </li>
        ))}
      </ol>
    </>
  )
}

function Help(): JSX.Element {
  return (
    <>
      <p>
        Choose a tool and something to draw, then press or drag on the board. Two fingers, or the wheel and the right
        button, zoom and move the view. A red ring marks a cell that the checks complain of.
      </p>
      <p>
        The text is the same level: change either, and the other follows. In it, <code>; key: value</code> sets any
        config key of the game.
      </p>
      <h3>Keys</h3>
      <KeyList
        rows={[...SHORTCUTS.slice(0, 2), { label: 'Paint while moving', keys: ['Shift'] }, ...SHORTCUTS.slice(2)]}
      />
    </>
  )
}
