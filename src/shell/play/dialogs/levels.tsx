import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { GENERATED } from '../../../engine/simulation/level.ts'
import type { SetupOptions } from '../../../engine/simulation/setup.ts'
import { formatCount } from '../../../engine/text/wording.ts'
import type { PageSession } from '../../../view-kit/session.ts'
import { Button } from '../../../view-kit/ui/button.tsx'
import { FileButton } from '../../../view-kit/ui/files.tsx'
import { Icon } from '../../../view-kit/ui/icon.tsx'
import { openInEditor } from '../../editor/handover.ts'
import { openFile } from '../../file-drop.tsx'
import { play } from '../../navigation.ts'
import { recordsOf } from '../../storage/records.ts'
import { restart } from '../restart.ts'
import { bestScores } from '../scoring.ts'
import './dialogs.css'

export function Levels({ session, close }: { session: PageSession; close(): void }): JSX.Element {
  const { game, view, latest } = session
  const pasted = useSignal('')
  const titles = useMemo(() => game.levels.map((level) => game.readLevel(level).title || level.name), [game])
  const { text } = session.setup.levels[latest.stage - session.setup.firstStage]
  const { cleared } = recordsOf(game.id)
  const closing = (work: () => unknown) => (): void => {
    close()
    work()
  }
  const start = (options: SetupOptions): unknown => play({ game: game.id, options })
  // A preset that brings its own level was sized for that level alone.
  const pick = (level: string): unknown =>
    latest.level.name === GENERATED.name
      ? start({ level })
      : restart(session, { level, seed: undefined }, { skipIntro: false })

  return (
    <>
      <ol class="choices">
        {game.levels.map(({ name }, index) => {
          const [best] = view.score?.perLevel ? bestScores(session, name) : []
          return (
            <li key={name}>
              <button
                type="button"
                class="choice"
                aria-current={name === latest.level.name}
                onClick={closing(() => pick(name))}
              >
                <span class="number">{index + 1}</span>
                <span>
                  <strong>{titles[index]}</strong>
                  {cleared.includes(name) &&
                    (best === undefined ? 'Won' : `${view.score?.label}: ${formatCount(best)}`)}
                </span>
                {cleared.includes(name) && <Icon name="check" />}
              </button>
            </li>
          )
        })}
      </ol>
      {Object.keys(game.presets).length > 0 && <h3>Other ways to play</h3>}
      <ul class="choices">
        {Object.entries(game.presets).map(([preset, { description }]) => (
          <li key={preset}>
            <button
              type="button"
              class="choice"
              aria-current={preset === session.options.preset}
              onClick={closing(() => start({ preset }))}
            >
              <span>
                <strong>{preset}</strong> {description}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <h3>Your own</h3>
      <textarea
        rows={4}
        aria-label="Level text"
        placeholder="Paste a level here, or drop a file anywhere on the page."
        spellcheck={false}
        wrap="off"
        onInput={({ currentTarget }) => {
          pasted.value = currentTarget.value
        }}
      />
      <div class="buttons">
        <Button
          label="Play this text"
          icon="play"
          disabled={pasted.value.trim() === ''}
          onPress={() => openFile(new File([pasted.value], 'pasted level'))}
        />
        <FileButton label="Open a file" onFile={openFile} />
        <Button label="Generate one" icon="dice" onPress={closing(() => start({ level: GENERATED.name }))} />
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
