import type { JSX } from 'preact'
import { pluralize } from '../../../engine/text/wording.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import { ask } from '../../../view-kit/ui/question.tsx'
import type { Editor } from '../editor.ts'
import { readField } from '../model/header.ts'
import { partsOf } from '../model/parts.ts'
import { readPicture } from '../model/picture.ts'
import type { DraftEntry } from '../stored-drafts.ts'

const PREVIEW = { rows: 12, columns: 24 }

/** The author's drafts, but for the one on the board. */
export function DraftList({ editor }: { editor: Editor }): JSX.Element | null {
  const others = editor.drafts.others.value
  if (others.length === 0) return null
  return (
    <>
      <h3>Your other drafts</h3>
      <ul class="choices rows" aria-label="Your other drafts">
        {others.map((entry) => (
          <DraftRow key={entry.id} editor={editor} entry={entry} />
        ))}
      </ul>
    </>
  )
}

function DraftRow({ editor, entry: { id, text, editedAt } }: { editor: Editor; entry: DraftEntry }): JSX.Element {
  const parts = partsOf(editor.game, text)
  const lines = parts[0].text.split('\n')
  const { width, height, rowLines } = readPicture(parts[0].text, editor.game.legend)
  const title = readField(parts[0].text, 'title') || 'Untitled'
  const size = parts.length > 1 ? pluralize(parts.length, 'level') : `${width}×${height}`
  const when = editedAt && new Date(editedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  const facts = [size, when].filter(Boolean).join(' · ')

  async function confirmDelete(): Promise<void> {
    const question = { title: 'Delete this draft?', text: `${title} · ${facts}`, choices: ['Delete'] }
    if (await ask(question)) editor.drafts.delete(id)
  }

  return (
    <li>
      <button type="button" class="choice" onClick={() => editor.open(text)}>
        <span class="editor-preview" aria-hidden="true">
          {rowLines
            .slice(0, PREVIEW.rows)
            .map((line) => lines[line].slice(0, PREVIEW.columns))
            .join('\n')}
        </span>
        <span>
          <strong>{title}</strong> {facts}
        </span>
      </button>
      <Button label={`Delete the draft ${title}`} icon="trash" iconOnly onPress={confirmDelete} />
    </li>
  )
}
