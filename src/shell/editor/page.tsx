import type { ComponentType, JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks'
import { quote } from '../../engine/text/wording.ts'
import { fetchGame } from '../../host/games.ts'
import { notifyError } from '../../view-kit/ui/notices.tsx'
import { catalog } from '../catalog.ts'
import { useDroppedFiles } from '../file-drop.tsx'
import { NotFound } from '../menu/not-found.tsx'
import { Editor } from './editor.ts'
import { editorAddress } from './handover.ts'
import type { GridGame } from './model/legend.ts'
import { EditorBoard } from './view/board.tsx'
import { Details } from './view/details.tsx'
import { Dialogs } from './view/dialogs.tsx'
import { Palette } from './view/palette.tsx'
import { EditorScene } from './view/scene.ts'
import { StatusLine } from './view/status-line.tsx'
import { TextPane } from './view/text-pane.tsx'
import { Toolbar } from './view/toolbar.tsx'
import '../game-screen/toolbar.css'
import './view/editor.css'

const editors = new Map<GridGame, Editor>()

/** The page, once it is known which games have a legend. */
export async function loadEditorPage(): Promise<ComponentType<{ query: URLSearchParams }>> {
  const all = await Promise.all(catalog().map(({ id }) => fetchGame(id)))
  const games = all.filter((game): game is GridGame => game.legend !== undefined)
  if (games.length === 0) {
    return () => <NotFound title="Nothing to edit" reason="No game here has a legend, which the editor draws with." />
  }
  return ({ query }) => {
    const id = query.get('game')?.toLowerCase() || games[0].id
    const game = games.find((known) => known.id === id)
    if (game) return <EditorPage {...{ game, games, query }} />
    const known = games.map((other) => other.id).join(', ')
    return <NotFound reason={`The editor has no game ${quote(id)}. Its games are: ${known}.`} />
  }
}

function EditorPage({
  game,
  games,
  query,
}: {
  game: GridGame
  games: GridGame[]
  query: URLSearchParams
}): JSX.Element {
  const editor = useMemo(() => editors.get(game) ?? new Editor(game), [game])
  const scene = useMemo(() => new EditorScene(editor), [editor, editor.art.value])
  useLayoutEffect(() => {
    editors.set(game, editor)
    try {
      editor.arrive(query)
    } catch (error) {
      notifyError(error)
    }
    // Or a reload would open the linked level again, over the changes made to it.
    history.replaceState(null, '', editorAddress(game.id))
    return () => {
      editor.brush.cancel()
      editor.dialog.value = undefined
      editor.sought.value = undefined
    }
  }, [editor])
  useEffect(() => editor.checker.watch(editor.draft), [editor])
  useDroppedFiles('Drop a level to edit it', (file, others) => editor.openFile(file, others))
  const panes = editor.panes.value

  return (
    <div class="editor">
      <Toolbar editor={editor} games={games} />
      <main>
        <Palette editor={editor} />
        <EditorBoard editor={editor} scene={scene} />
        {panes.length > 0 && (
          <div class="editor-panes">
            {panes.includes('details') && <Details editor={editor} />}
            {panes.includes('text') && <TextPane editor={editor} />}
          </div>
        )}
      </main>
      <StatusLine editor={editor} camera={scene.camera} />
      <Dialogs editor={editor} />
    </div>
  )
}
