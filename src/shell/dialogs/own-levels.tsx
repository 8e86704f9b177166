import type { JSX } from 'preact'
import { GENERATED } from '../../engine/simulation/level.ts'
import { tiledKindOf } from '../../engine/text/tiled-file.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { storedValue } from '../../view-kit/storage/stored-value.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { FileButton } from '../../view-kit/ui/files.tsx'
import { clearNotices } from '../../view-kit/ui/notices.tsx'
import { openInEditor } from '../editor/handover.ts'
import { openFile } from '../file-drop.tsx'
import { play } from '../navigation.ts'
import { lastImport } from '../opening/last-import.ts'
import { Levels } from './levels.tsx'

/** What was last in each game's box, which may be the only copy of a story. */
const typedLevels = storedValue<Record<string, string>>({
  name: 'typed levels',
  version: 1,
  empty: {},
  isValid: (texts) => Object.values(texts).every((text) => typeof text === 'string'),
})

/** A game's levels, and the ways to bring one's own. */
export function LevelsAndOwn({ session, close }: { session: PageSession; close(): void }): JSX.Element {
  const { game, latest, setup } = session
  const level = setup.levels[latest.stage - setup.firstStage]
  // The editor would lose a Tiled map's objects.
  const text = tiledKindOf(level.text) ? '' : level.text
  const typed = typedLevels.current.value[game.id] ?? ''
  const closing = (work: () => unknown) => (): void => {
    close()
    work()
  }
  return (
    <>
      <Levels session={session} close={close} />
      <h3>Your own</h3>
      <textarea
        rows={typed.includes('\n') ? 8 : 4}
        aria-label="Level text"
        placeholder="Paste a level here, or drop a file anywhere on the page."
        spellcheck={false}
        wrap="off"
        value={typed}
        onInput={({ currentTarget }) => typedLevels.change((texts) => ({ ...texts, [game.id]: currentTarget.value }))}
      />
      <div class="buttons">
        <Button
          label="Play this text"
          icon="play"
          disabled={typed.trim() === ''}
          onPress={() => {
            clearNotices()
            void openFile(new File([typed], 'pasted level'))
          }}
        />
        <FileButton label="Open a file" multiple onFile={openFile} />
        {lastImport.value?.level === latest.level.name && (
          <Button label="How this file was read" onPress={closing(lastImport.value.review)} />
        )}
        <Button
          label="Generate one"
          icon="dice"
          onPress={closing(() => play({ game: game.id, options: { level: GENERATED.name } }))}
        />
        {game.legend && (
          <Button
            label={text ? 'Edit this level' : 'Draw one'}
            icon="edit"
            onPress={closing(() => openInEditor(game.id, text))}
          />
        )}
      </div>
    </>
  )
}
