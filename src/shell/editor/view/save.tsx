import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo, useRef } from 'preact/hooks'
import { formatCount } from '../../../engine/text/wording.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import { copyLink } from '../../../view-kit/ui/clipboard.ts'
import { MAX_LINK_LENGTH, packText, writeLink } from '../../play/link.ts'
import type { Editor } from '../editor.ts'
import { editorAddress } from '../handover.ts'

export function Save({ editor }: { editor: Editor }): JSX.Element {
  const { game, source, checker } = editor
  const { hash, keptLevel } = useMemo(() => writeLink(game, { level: source }), [source.text])
  const hasErrors = checker.findings.value?.problems.some(({ kind }) => kind === 'error')
  return (
    <>
      <div class="buttons">
        <Button label={`Save ${source.name}.txt`} icon="download" primary onPress={() => editor.saveFile()} />
      </div>
      {hasErrors && <p>It has an error, so it can be edited but not yet played.</p>}
      {keptLevel ? (
        <p>
          This level is too long for a link, which holds {formatCount(MAX_LINK_LENGTH)} characters. Send the file: it
          opens when dropped on the arcade.
        </p>
      ) : (
        <>
          <Link label="Link to play it" hash={hash} />
          <Link label="Link to edit it" hash={editorAddress(game.id, { text: packText(source.text) })} />
          <p class="muted">A link holds the whole level, so nothing is uploaded.</p>
        </>
      )}
    </>
  )
}

function Link({ label, hash }: { label: string; hash: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null)
  const outcome = useSignal('')
  const { href } = new URL(hash, location.href)

  async function copy(): Promise<void> {
    outcome.value = await copyLink(href, field.current)
  }

  return (
    <div>
      <div class="editor-row">
        <label>
          {label}
          <input ref={field} readOnly value={href} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        <Button label="Copy" icon="share" onPress={copy} />
      </div>
      <p role="status">{outcome}</p>
    </div>
  )
}
