import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from '../../../view-kit/ui/button.tsx'
import { listingOf } from '../../catalog.ts'
import type { Editor } from '../editor.ts'
import { editorAddress } from '../handover.ts'
import type { GridGame } from '../model/legend.ts'

export function Toolbar({ editor, games }: { editor: Editor; games: GridGame[] }): JSX.Element {
  const { draft, dialog } = editor
  // A history that was trimmed leaves Undo enabled, so that pressing it can say why it stops.
  const canUndo = useComputed(() => draft.version.value && (draft.history.canUndo || draft.history.isTrimmed)).value
  const canRedo = useComputed(() => draft.version.value && draft.history.canRedo).value
  const opening = (name: typeof dialog.value) => (): void => {
    dialog.value = name
  }
  return (
    <header class="toolbar">
      <Button label="Back to the menu" icon="back" iconOnly onPress={() => location.assign('#/')} />
      <h1>Level editor</h1>
      <GamePicker editor={editor} games={games} />
      <div class="editor-actions">
        <Button label="Undo" icon="undo" iconOnly disabled={!canUndo} onPress={() => editor.travel('undo')} />
        <Button label="Redo" icon="redo" iconOnly disabled={!canRedo} onPress={() => editor.travel('redo')} />
        <Button label="New or open" icon="open" iconOnly onPress={opening('open')} />
        <Button label="Save or share" icon="save" iconOnly onPress={opening('save')} />
        <Button label="Help" icon="help" iconOnly onPress={opening('help')} />
        <Button label="Play" icon="play" primary hint="Play this level (Ctrl+Enter)" onPress={() => editor.play()} />
      </div>
    </header>
  )
}

/** Switching makes a new page, whose picker takes the focus over from the old one. */
let isSwitching = false

/** Each game has a draft of its own, so switching loses nothing. */
function GamePicker({ editor, games }: { editor: Editor; games: GridGame[] }): JSX.Element {
  const picker = useRef<HTMLSelectElement>(null)
  useLayoutEffect(() => {
    if (isSwitching) picker.current?.focus()
    isSwitching = false
  }, [])
  return (
    <select
      ref={picker}
      aria-label="Game"
      value={editor.game.id}
      onChange={({ currentTarget }) => {
        isSwitching = true
        location.replace(editorAddress(currentTarget.value))
      }}
    >
      {games.map(({ id }) => (
        <option key={id} value={id}>
          {listingOf(id).title}
        </option>
      ))}
    </select>
  )
}
