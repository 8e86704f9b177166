import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import type { BoardCamera } from '../../../render/board-camera.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import { Icon } from '../../../view-kit/ui/icon.tsx'
import type { Editor, Pane } from '../editor.ts'
import { describeCursor, ZOOM_STEP } from '../keys.ts'
import { describeWay, explainProblem } from './checks.tsx'

const PANES: { pane: Pane; label: string; icon: string }[] = [
  { pane: 'details', label: 'Details', icon: 'tune' },
  { pane: 'text', label: 'Text', icon: 'text' },
]

export function StatusLine({ editor, camera }: { editor: Editor; camera: BoardCamera }): JSX.Element {
  const { checker, panes, drafts } = editor
  const cursor = useComputed(() => describeCursor(editor))
  const { kind, words } = verdictOf(editor)
  return (
    <footer class="editor-status">
      <p role="status" class={kind} aria-busy={checker.stage.value === 'checking'}>
        <Icon name={kind === 'fine' ? 'check' : kind === 'unknown' ? 'wait' : 'warning'} />
        <span>{words}</span>
      </p>
      <p class="editor-cursor muted">{cursor}</p>
      <div class="editor-zoom">
        <Button label="Zoom in" icon="plus" iconOnly onPress={() => camera.zoomBy(ZOOM_STEP)} />
        <Button label="Zoom out" icon="minus" iconOnly onPress={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <Button label="Whole board" icon="fit" iconOnly onPress={() => camera.zoomBy(0)} />
      </div>
      {!drafts.isStored.value && (
        <Button
          label="Not stored: save a file"
          icon="warning"
          class="editor-unstored"
          onPress={() => editor.saveFile()}
        />
      )}
      {PANES.map(({ pane, label, icon }) => (
        <Button
          key={pane}
          {...{ label, icon }}
          class="editor-toggle"
          pressed={panes.value.includes(pane)}
          onPress={() => editor.togglePane(pane)}
        />
      ))}
    </footer>
  )
}

function verdictOf(editor: Editor): { kind: 'fine' | 'unknown' | 'error' | 'warning'; words: string } {
  const { failure, findings } = editor.checker
  if (failure.value) return { kind: 'error', words: `The checks could not run: ${failure.value}` }
  if (!findings.value) return { kind: 'unknown', words: 'Checking...' }
  const { problems, way } = findings.value
  if (problems.length > 0) return { kind: problems[0].kind, words: explainProblem(problems[0], editor) }
  return { kind: 'fine', words: `Ready to play.${way ? ` ${describeWay(way)}.` : ''}` }
}
